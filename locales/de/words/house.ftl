### Deutsch. Von einem Sprachmodell geschrieben (model-written).

noun-bedroom = Schlafzimmer, Kinderzimmer
noun-bunk = Stockbett, Bett
noun-pyjamas = Pyjamaschublade, Schublade
noun-poster = Poster
noun-windowsill = Fensterbank
noun-teddies = Teddys, Teddy

noun-nursery = Babyzimmer
noun-crib = Wiege
noun-changing-table = Wickeltisch
noun-blocks = Bauklötze, Bauklötzen
noun-pram = Kinderwagen
noun-rocking-horse = Schaukelpferd, Pferd

noun-playroom = Spielzimmer
noun-dollhouse = Puppenhaus
noun-train-set = Eisenbahn
noun-puppets = Handpuppen
noun-fort = Deckenburg, Burg
noun-drum = Trommel

noun-family-room = Fernsehzimmer
noun-recliner = Fernsehsessel
noun-speakers = Boxen
noun-jigsaw = Puzzle
noun-fish-tank = Aquarium
noun-footstool = Polsterhocker

noun-study = Arbeitszimmer, Büro
noun-filing-cabinet = Aktenschrank
noun-printer = Drucker
noun-swivel-chair = Drehstuhl
noun-wastebasket = Papierkorb
noun-bills = Rechnungen

noun-library = Bibliothek
noun-ladder = Leiter
noun-encyclopedias = Lexika, Lexikon
noun-atlas = Atlas
noun-globe = Globus
noun-bust = Büste

noun-pantry = Speisekammer, Vorratskammer
noun-jars = Gläser, Gläsern
noun-flour = Mehl
noun-potatoes = Kartoffeln
noun-biscuit-tin = Keksdose
noun-onions = Zwiebeln

noun-mudroom = Windfang
noun-wellies = Gummistiefel, Gummistiefeln
noun-raincoats = Regenjacken
noun-sledge = Schlitten
noun-leashes = Leinen
noun-fuse-box = Sicherungskasten

noun-conservatory = Wintergarten
noun-palm = Palme
noun-watering-can = Gießkanne
noun-wicker-chair = Korbstuhl
noun-cacti = Kakteen, Kaktus
noun-seed-trays = Saatkisten

noun-workshop = Werkstatt
noun-lathe = Drehbank
noun-sawdust = Späne, Spänen
noun-tool-chest = Werkzeugkasten
noun-sawhorse = Sägebock
noun-birdhouse = Vogelhaus

noun-attic = Dachboden, Speicher
noun-decorations = Christbaumschmuck
noun-rafters = Balken
noun-dust-sheet = Plane
noun-mannequin = Schneiderpuppe
noun-records = Schallplatten

noun-cellar = Keller
noun-boiler = Kessel
noun-wine-rack = Weinregal
noun-coal = Kohlen
noun-deep-freeze = Gefriertruhe
noun-barrel = Fass

verb-no-more-doors = keine [mehr|weiteren], das wars, das ist alles, keiner, keinen, nichts, nirgends, überspringen, überspring[e], auslassen, abbrechen, egal,
    vergiss es, ich weiß [es] nicht, weiß [es] nicht, keine Ahnung, ich bin [mir] nicht sicher
verb-done-building = fertig
