### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-go = schleich[e|en], kletter[e|n], (raus|hinaus)[zu]gehen, (bleib|bleibe|bleiben) [dann|erst] (im|in) ... stehen,
    (im|in) ... (stehen bleiben|stehenbleiben|anhalten), (halt|halte) (im|in) ... an,
    (versuch|versuchs|probier|probiers|versuchen wirs) [es] [mal] (im|in)
    .up = (hoch|rauf|hinauf)[zu](gehen|laufen|steigen|rennen), (Treppe|Stiege|Stufen) (hochgehen|raufgehen|hinaufgehen|hochsteigen|hinaufsteigen|hochlaufen|steigen)
    .down = (runter|hinunter|hinab|herunter)[zu](gehen|laufen|steigen|rennen), (Treppe|Stiege|Stufen) (runtergehen|hinuntergehen|hinabsteigen|runterlaufen)
    .stairs = (nimm|nehme|nehmen|benutze|benutz) [Sie] (Treppe|Stiege), (Treppe|Stiege) (nehmen|benutzen)
    .bin = (geh|gehe|lauf) (zur|zu) [nächsten] (Kiste|Spielzeugkiste)
    .dog = (geh|gehe) (zu|zum) (Hund|Bailey|Kahlua)
verb-search = suche, such[en|t], durchsuch[e|en], find[e|en], stöber[e|n], durchstöber[e|n], wühl[e|en], durchwühl[e|en], kram[e|en],
    prüf[e|en], überprüf[e|en], kontrollier[e|en], check[e|en], (ab|weiter)[zu]suchen, nach[zu](sehen|schauen|gucken),
    (such|suche|suchen) ... ab, (schau|schaue|schauen|sieh|seh|sehe|sehen|guck|gucke|gucken|kuck|lueg) ... nach,
    (schau|schaue|schauen|sieh|sehe|sehen|guck|gucke|gucken|kuck) [Sie|wir] [doch] [mal|bitte] (unter|unterm|unters|hinter|hinterm|hinters|in|im|ins|zwischen|auf|ob),
    Ausschau [halten], (halt|halte) ... Ausschau, (nimm|hol|hole|schnapp) [dir|mir] Schuh, Schuh (nehmen|holen|aufheben),
    (ist|liegt) Schuh ... hier, (ist|liegt) hier Schuh, öffne[n], aufmachen, durchkämm[e|en], durchforst(e|en),
    (rum|herum)(suchen|stöbern|wühlen), fahnd(e|en), aufspüren, (weiter|nochmal|noch mal) suchen, nächste[s|n] Versteck, Suche fortsetzen,
    (schau|schaue|guck|gucke|sieh) ... ob, (unter|unterm|hinter|hinterm|zwischen) ... (schauen|gucken|sehen|kucken),
    nach Schuh (schauen|gucken|sehen), (ist|liegt|steckt) Schuh [vielleicht|etwa] (unter|unterm|hinter|hinterm|zwischen),
    (sehen|schauen|gucken) ob, ob ... Schuh, (guck|schau|sieh) [mal|nach] ob Schuh (da|hier) ist
    .all = (such|suche|suchen|durchsuch|durchsuche|durchsuchen|schau|guck|sieh) ... (überall|gründlich|komplett|ganzen Raum|ganze Zimmer|jede Ecke|jeden Winkel) [ab|nach],
        (überall|gründlich|komplett) (suchen|durchsuchen|absuchen|nachsehen|nachschauen|schauen), (stell|stelle) ... auf Kopf,
        auf Kopf stellen,
        (such|suche|durchsuch|durchsuche|schau|guck) ... (letzten Winkel|letzte Ecke|von oben bis unten|jedes Versteck) [ab|nach],
        (such|suche|suchen|weitersuchen) ... bis
verb-take = (pack|packe|packen) ... ein, einpacken, einstecken, (steck|stecke|stecken) ... ein
verb-bin = verstaue, verstau[en], (weg|auf|ein)[zu]räumen, (weg|ab|hin|zurück|rein|hinein)[zu]legen, weg[zu](packen|tun|werfen|bringen), (rein|hinein)[zu](tun|werfen), leg[e|en], räum[e|en], entsorg[e|en], deponier[e|en], versorg[e|en], verräum[e|en], loswerden, fallen lassen, lass ... fallen,
    (räum|räume|räumen|räumst) ... (weg|auf|ein), (leg|lege|legen|pack|packe|packen|tu|tue|wirf|werfe|schmeiß|bring|bringe) ... (weg|ab|hin|zurück|rein|hinein),
    (leg|lege|legen|pack|packe|packen|tu|tue|tun|wirf|werf|werfe|werfen|schmeiß|schmeiße|steck|stecke|stecken|bring|bringe|bringen|gib|gebe|räum|räume|stell|stelle) ... (in|zur) (Kiste|Spielzeugkiste|Spielkiste|Box|Spielzeugbox|Korb|Spielzeugkorb|Kasten|Behälter|Tonne),
    (in|zur) (Kiste|Spielzeugkiste|Spielkiste|Box|Spielzeugbox|Korb|Spielzeugkorb|Kasten|Behälter|Tonne) [legen|packen|tun|werfen|schmeißen|stecken|bringen|geben|räumen|damit],
    verfracht(e|en), (weg|fort)[zu]schaffen, reinschmeißen, wegschmeißen, weg mit, abgeben, abliefern, (werd|werde) ... los
    .all = (räum|räume) [mal|bitte] auf, (leere|leer|leeren) [mir|dir] Hände,
        Hände (leeren|frei machen|freimachen|leer machen), (mach|mache) [mir|dir] Hände (frei|leer)
verb-pet = streichle, streichel[n|e|t|st], kraul[e|en], knuddel[n], knuddle, kuschel[n], kuschle, schmus[e|en], tätschel[n], tätschle, umarm[e|en], küss[e|en], lob[e|en], kitzel[n], kitzle, liebkos(e|en), begrüß[e|en], herze, drück[e|en], Streicheleinheit[en],
    (braver|guter|feiner|lieber|braves|gutes|feines|brave|gute) (Hund|Junge|Mädchen|Hündin), (spiel|spiele|spielen) mit, (gib|gebe|geben) ... (Streicheleinheit|Streicheleinheiten|Kuss|Küsschen|Bussi|Umarmung), (Bauch|Ohren|Kopf) (kraulen|streicheln), (kraul|kraule|streichle|streichel) ... (Bauch|Ohren|Kopf|Fell), liebhaben,
    knutsch[e|en], wuschel[n], durchwuscheln, durchknuddeln, rubbel[n], verwöhn[e|en], (hab|habe) ... lieb, lieb haben, mit ... (spielen|schmusen|kuscheln),
    (Streicheleinheit|Streicheleinheiten|Küsschen|Bussi) geben,
    (Hund|Bailey|Kahlua) (braucht|verdient) (Streicheleinheiten|Streicheleinheit|Liebe)
verb-clues = Hinweise, Hinweis, Spuren, Indizien, was weiß ich, welche Hinweise
verb-rooms = Zimmerliste, Räume, Raumliste, welche (Räume|Zimmer), wo muss ich noch [suchen], was (bleibt|ist) [noch] übrig,
    wo (habe|hab|war) ich noch nicht, was (habe|hab) ich noch nicht (durchsucht|abgesucht)
verb-been = war ich [schon], (habe|hab) ich ... (durchsucht|gesucht|abgesucht)
verb-trail = wo war ich schon, wo (habe|hab|war) ich, was (habe|hab) ich ... (durchsucht|abgesucht),
    welche (Räume|Zimmer) (habe|hab) ich [schon] (durchsucht|abgesucht|besucht)
verb-rooms-with = welche (Räume|Zimmer) (haben|riechen nach), in welchen (Räumen|Zimmern) (gibt es|ist|liegt), wo (gibt es|riecht es nach)
    .up = welche (Räume|Zimmer) (sind|liegen) oben
    .down = welche (Räume|Zimmer) (sind|liegen) unten
verb-toys = Spielsachen, Spielzeuge, wo (ist|sind|liegt|liegen) [noch] (Spielzeug|Spielsachen|Spielzeuge), welche[s] (Spielzeug|Spielsachen|Spielzeuge)
verb-hint = wo ... Schuh, (finde|find) Schuh nicht
verb-status = Zeit, Herzen, Sekunden, (wie viele|wie viel|wieviele|wieviel) (Herzen|Sekunden|Zeit), wie (spät|lange)
verb-wait-for = (warte|wart|warten), (warte|wart|warten) ... (Zug|Züge|Runde|Runden|Sekunden) [ab|lang], (Züge|Runden) (warten|abwarten|aussetzen)
verb-examine = was (bedeutet|bedeuten|heißt), Bedeutung von
    .shoe = wem gehört Schuh, wessen Schuh [ist (es|das)]
    .heart = wozu (sind|dienen) Herzen
all = Spielsachen, Spielzeuge, (alle|allen|jedes|jedem|jede|jeder|jeden|sämtliche) [fünf] (Verstecke|Verstecken|Versteck|Ecken|Ecke|Stellen|Stelle|Winkel|Winkeln|Plätze|Orte), überall

noun-garage = Garage, Carport, Garasche
noun-covered-entry = Hauseingang, Eingang, überdachte[r|n|m] (Eingang|Hauseingang|Eingangsbereich), Vordach, Haustür, Vorbau, Windfang, Veranda
noun-foyer = Diele, Foyer, Eingangshalle, Eingangsbereich, Halle, Vorraum, Vorzimmer, Hausflur, Entree, untere[r|n] (Flur|Gang), (Flur|Gang) unten,
    (Flur|Gang) im Erdgeschoss
noun-powder-room = Gästeklo, Gäste (WC|Klo|Toilette|Bad), Gästetoilette, Gästebad, WC, Klo, Toilette, (untere|unteres|kleine|kleines) (Bad|Badezimmer), (Bad|Badezimmer|Klo|Toilette) unten, Bad, Badezimmer,
    (Bad|Badezimmer|Klo|WC|Toilette) im (Erdgeschoss|Parterre|EG|unteren Stock)
noun-living-room = Wohnzimmer, Stube, Wohnstube, Wohnraum, Salon, Wohnbereich, Wozi
noun-dining-room = Esszimmer, Speisezimmer, Essbereich, Essecke, Speisesaal
noun-kitchen = Küche, Kuchl, Chuchi
noun-covered-terrace = Terrasse, überdachte[n] Terrasse, Veranda, Sitzplatz, Gartenterrasse
noun-garden = Garten, Hof, Rasen, Wiese, draußen, Freie
noun-hallway = Flur, Gang, Korridor, obere[r|n] (Flur|Gang), (Flur|Gang) oben,
    (Flur|Gang) im (ersten Stock|Obergeschoss|oberen Stock|OG)
noun-master-bedroom = Elternschlafzimmer, Hauptschlafzimmer, Elternzimmer, große[s|n] Schlafzimmer, (Schlafzimmer|Zimmer) [von] Eltern, Schlafzimmer,
    Schlafzimmer [Nummer] (1|eins), erste[s|n] Schlafzimmer
noun-master-closet = Ankleide, Ankleidezimmer, Ankleideraum, Elternschrank, Elternankleide, Hauptschrank, [begehbare|begehbaren|begehbarer] (Kleiderschrank|Schrank) (Eltern|im Elternschlafzimmer|vom Elternschlafzimmer|im Hauptschlafzimmer), begehbare[r|n] (Kleiderschrank|Schrank), Kleiderschrank,
    (Ankleide|Ankleidezimmer) (Eltern|im Elternschlafzimmer|vom Elternschlafzimmer), Elternkleiderschrank, Hauptkleiderschrank, Hauptankleide, große[n|r] (Kleiderschrank|Schrank)
noun-master-bathroom = Elternbad, Elternbadezimmer, Hauptbad, Hauptbadezimmer, große[s|n] (Bad|Badezimmer), (Bad|Badezimmer) [von] Eltern, Bad, Badezimmer,
    (Bad|Badezimmer) (vom|am|im|neben|beim) (Elternschlafzimmer|Hauptschlafzimmer), (Bad|Badezimmer) (Elternschlafzimmers|Hauptschlafzimmers), Masterbad,
    (Bad|Badezimmer) [Nummer] (1|eins), erste[s|n] (Bad|Badezimmer)
noun-your-bedroom = dein Zimmer, (mein|meinem|meines|dein|deinem) [eigenes] (Zimmer|Schlafzimmer), Kinderzimmer, Jugendzimmer, Schlafzimmer,
    Schlafzimmer [Nummer] (2|zwei), zweite[s|n] Schlafzimmer
noun-your-closet = Kleiderkammer, (meine|meiner|deine|deiner) (Kleiderkammer|Kammer|Ankleide), (mein|meinen|meinem|dein|deinen|deinem) [begehbaren|begehbarer] (Kleiderschrank|Schrank|Kasten|Ankleidezimmer), begehbare[r|n] (Kleiderschrank|Schrank), Kleiderschrank, Kammer, [begehbaren|begehbarer] (Schrank|Kleiderschrank|Kasten) (in|von) (meinem|deinem) (Zimmer|Schlafzimmer),
    (meinen|meinem|mein) (Kleiderkasten|Wandschrank|Ankleideraum)
noun-guest-suite = Gästezimmer, Gästesuite, Gastzimmer, Suite, Gästeschlafzimmer, Besucherzimmer
noun-common-bathroom = Familienbad, Gemeinschaftsbad, Gemeinschaftsbadezimmer, Familienbadezimmer, Kinderbad, gemeinsame[s|n] (Bad|Badezimmer), obere[s|n] (Bad|Badezimmer), (Bad|Badezimmer) oben, Bad, Badezimmer,
    (Bad|Badezimmer) [Nummer] (2|zwei), zweite[s|n] (Bad|Badezimmer),
    (Bad|Badezimmer) im (ersten Stock|Obergeschoss|oberen Stock|OG), (Bad|Badezimmer) (am|im|beim) Flur, Zweitbad
noun-laundry-room = Waschküche, Waschraum, Wäscheraum, Hauswirtschaftsraum, Wäscherei, Waschkeller, Wäschezimmer, Waschzimmer, Wirtschaftsraum, Waschkammer
noun-linen-closet = Wäschekammer, Wäscheschrank, Wäschekasten, Leinenschrank, Abstellkammer, Kammer, Bettwäscheschrank, Handtuchschrank, Leinenkammer, Wäschelager

noun-up = oben, hoch, rauf, hinauf, herauf, aufwärts, Obergeschoss, (Treppe|Stiege|Treppen|Stufen) (hoch|rauf|hinauf|nach oben), (erste|ersten|obere|oberen) (Stock|Etage|Stockwerk), treppauf,
    (Stock|Etage|Stockwerk) höher, nauf, aufi, ufe, Oberstock
noun-down = unten, runter, hinunter, herunter, hinab, abwärts, Erdgeschoss, Parterre, (Treppe|Stiege|Treppen|Stufen) (runter|hinunter|herunter|hinab|nach unten), (untere|unteren) (Stock|Etage|Stockwerk), treppab,
    (Stock|Etage|Stockwerk) tiefer, nunter, obi, abe
noun-stairs = Treppe, Stiege, Stufen, Treppenhaus, Stiegenhaus

noun-chew-toy = Kauspielzeug, Kauknochen, Kauding, Quietschspielzeug, Quietschie, Gummiigel, Igel, Spielzeug, Hundespielzeug, Kauzeug, Kauteil, Beißspielzeug, Beißring, Knochen, Kaustange,
    Gummispielzeug
noun-rope = Seil, Tau, Strick, Spielseil, Zerrseil, Spieltau, Spielzeug, Hundespielzeug, Kordel, Schnur, Seilspielzeug, Zerrspielzeug, Knotenseil
noun-ball = Ball, Tennisball, Bälle, Bällchen, Balli, Spielzeug, Hundespielzeug
noun-bin = Kiste, Spielzeugkiste, Spielkiste, Spielzeugbox, Spielzeugkorb, Box, Behälter
noun-shoe = Schuh, Schuhe, Turnschuh, Sneaker, (verlorene|verlorenen|fehlende|fehlenden|andere|anderen|zweite|zweiten|rechte|rechten) Schuh
noun-dog = Hund, Hunt, Hündin, Hündchen, Hundi, Wauwau, Welpe, Köter, Vierbeiner, Fellnase, Wuffi, Hunderl, Hündli, Kläffer, Wauzi, Hundchen
noun-bailey = Bailey, Beili, Bäili, Baileys
noun-kahlua = Kahlua, Kalua
noun-truffle = Trüffel
# The name follows.
verb-name-he = (nenn|nenne|taufe) ihn, er heißt, er ist ein (Junge|Rüde)
verb-name-she = (nenn|nenne|taufe) sie, sie heißt, sie ist ein Mädchen
noun-cedar = Zeder, Zedernholz
noun-flowers = Blumen
noun-food = Essen
noun-soap = Seife
noun-stone = Stein, Steinboden
noun-wood = Holz, Holzboden, Parkett
noun-tile = Fliesen, gefliest
noun-carpet = Teppichboden, Teppich
noun-daylight = Tageslicht, Fenster
noun-water = Wasser, fließendes Wasser

noun-clues = Spürnase, Modus Spürnase
noun-classic = klassisch, Modus klassisch, klassische[r|n] Modus

noun-stumble = Stolpern, Stolperer
noun-heart = Herz
noun-par = Par, Bestwert, Vorgabe

quip-call = ruf[e|en], pfeif[e|en], herrufen, komm her, hierher, bei Fuß, (Bailey|Kahlua) komm [her]
quip-throw = wirf, werf(e|en), schmeiß[e|en], apportier[e|en], kick[e|en], schieß[e|en], quietsch[e|en]
quip-feed = fütter[e|n], Leckerli, (gib|gebe|geben) ... (Leckerli|Futter|Keks|Knochen)
quip-ask = frag[e|en], befrag[e|en], verhör[e|en], (sprich|rede|red) mit
quip-scold = schimpf[e|en], ausschimpfen, bestraf[e|en], (böser|böse|böses) (Hund|Hündin|Junge|Mädchen), pfui
quip-wear = anziehen, (zieh|ziehe|ziehen) ... an, zubinden
quip-sit = sitz, hinsetzen, (setz|setze|setzen) (dich|mich|Sie sich), entspann[e|en]
quip-trick = gib Pfote, mach (Sitz|Platz|Männchen), (Bailey|Kahlua) (sitz|Platz|bleib|such Schuh|hol Schuh|bring Schuh|gib Pfote), (sitz|Platz) (Bailey|Kahlua)
quip-follow = (folge|folg|verfolge) (Hund|Bailey|Kahlua), (Hund|Bailey|Kahlua) (folgen|nachgehen)
quip-hedgehog = es ist ein Igel, ist es ein Igel
quip-give = (gib|gebe|geben) ... (Ball|Seil|Spielzeug)
quip-timer = (stell|stelle) (Eieruhr|Wecker|Timer), (Eieruhr|Wecker|Timer) stellen

other-words = Katze, Müll, Keller, Dachboden, Büro, Arbeitszimmer, Dach, Pool, Schuppen, Balkon, Junge, Mädchen, Kuh, Pfund, rund, Karten
other-verbs = (öffne|öffnen|zieh|mach) (Vorhänge|Vorhang|Gardinen|Garagentor) [auf|zu],
    (räum|räume) (Zimmer|Küche|Wohnzimmer|Garage|Tisch|Schreibtisch) (auf|ab)

noun-car = Auto, Wagen
noun-workbench = Werkbank, Werkzeug
noun-paint-cans = Farbeimer, Farbeimern, Farbdosen, Farbtöpfe, Eimer
noun-bicycle = Fahrradkorb, Fahrrad, Rad, Velo, Korb
noun-lawnmower = Rasenmäher, Mäher
noun-doormat = Fußmatte, Matte, Fußabtreter, Türmatte
noun-flowerpot = Blumentopf, Topf, Geranie
noun-parcels = Pakete, Paket, Päckchen
noun-swing = Schaukel, Hollywoodschaukel
noun-mailbox = Briefkasten, Postkasten
noun-shoe-rack = Schuhregal, Schuhschrank, Regal
noun-umbrella-stand = Schirmständer, Schirme, Schirm
noun-coats = Mäntel, Jacken, Garderobe
noun-clock = Standuhr, Uhr
noun-bench = Bank, Sitzbank
noun-basin = Waschbecken, Becken, Lavabo
noun-toilet = Kloschüssel, Schüssel, Spülkasten, Toilette, Klo
noun-magazines = Zeitschriften, Zeitschrift, Zeitungen, Magazine
noun-fern = Farn, Pflanze
noun-paper-rolls = Klorollen, Klopapier, Toilettenpapier, Papierrollen
noun-sofa = Sofa, Couch
noun-armchair = Sessel, Fauteuil
noun-piano = Klavier, Piano
noun-television = Fernseher, TV, Glotze
noun-fireplace = Kamin, Cheminée
noun-table = Tisch, Esstisch
noun-sideboard = Anrichte, Sideboard, Büfett, Kredenz, Schrank, Kasten
noun-chairs = Stühle, Stuhl
noun-fruit-bowl = Obstschale, Obst, Schale, Obstkorb
noun-drinks-cart = Servierwagen, Barwagen, Getränkewagen, Wagen
noun-fridge = Kühlschrank, Eisschrank, Eiskasten
noun-oven = Backofen, Ofen, Herd, Backrohr
noun-dishwasher = Spülmaschine, Geschirrspüler
noun-pantry = Vorratsschrank, Speisekammer, Vorratskammer, Schrank, Kasten
noun-dog-bowl = Napf, Hundenapf, Futternapf, Fressnapf
noun-barbecue = Grill
noun-hammock = Hängematte
noun-deckchair = Liegestuhl, Liege, Stuhl
noun-cooler = Kühlbox, Kühltasche
noun-planter = Pflanzkübel, Kübel, Blumenkasten, Pflanze
noun-roses = Rosen, Rosenbusch, Büsche, Busch, Blumen, Beet
noun-doghouse = Hundehütte, Hütte
noun-wheelbarrow = Schubkarre, Karre, Scheibtruhe
noun-fountain = Brunnen, Springbrunnen
noun-hole = Loch, gebuddelte[n|s] Loch, frisch gebuddelte[n|s] Loch, Grube
noun-runner = Läufer, Teppich
noun-bookcase = Bücherregal, Regal, Bücher
noun-radiator = Heizung, Heizkörper
noun-vacuum = Staubsauger, Sauger
noun-portrait = Porträt, Omas Porträt, Portrait, Oma, Bild, Gemälde
noun-big-bed = Doppelbett, Ehebett, Bett
noun-pillows = Kissen, Kopfkissen, Polster
noun-dresser = Kommode, Schublade
noun-nightstand = Nachttisch, Nachtkästchen, Nachtkastl
noun-curtains = Vorhänge, Vorhang, Gardinen
noun-suits = Anzüge, Anzug, Kleider
noun-hatbox = Hutschachtel, Schachtel, Hut
noun-suitcase = Koffer
noun-boots = Stiefel
noun-top-shelf = Fach, oberste[n|s] (Fach|Regal), Regal
noun-bathtub = Badewanne, Wanne
noun-vanity = Waschtisch, Waschbecken
noun-bathrobe = Bademantel, Morgenmantel
noun-scales = Waage
noun-hamper = Wäschetonne, Schmutzwäsche, Wäschekorb, Korb
noun-your-bed = dein Bett, (mein|meinem|deinem) Bett, Bett
noun-desk = Schreibtisch, Pult, Tisch
noun-beanbag = Sitzsack
noun-backpack = Rucksack, Schulranzen, Schultasche
noun-guitar = Gitarrenkoffer, Gitarre, Koffer
noun-sweaters = Pullover, Pulli
noun-socks = Sockenhaufen, Socken, Haufen
noun-costumes = Kostüme, Kostümkiste, Verkleidungskiste
noun-board-games = Brettspiele, Brettspiel
noun-skates = Rollschuhe, Schlittschuhe, Inliner
noun-guest-bed = Gästebett, Bett
noun-wardrobe = Gästeschrank, Schrank, Kasten
noun-rocking-chair = Schaukelstuhl, Stuhl
noun-exercise-bike = Heimtrainer, Hometrainer, Ergometer
noun-trunk = Truhe, alte[n] Truhe
noun-shower = Dusche, Duschvorhang
noun-bath-mat = Badematte, Badvorleger, Matte
noun-cabinet = Spiegelschrank, Schränkchen, Schrank, Kasten
noun-ducks = Quietscheenten, Enten, Ente, Gummienten, Badeenten
noun-step-stool = Hocker, Tritthocker, Schemel
noun-washer = Waschmaschine, Maschine
noun-dryer = Trockner, Wäschetrockner, Tumbler
noun-basket = Wäschekorb, Korb, Wäsche
noun-ironing-board = Bügelbrett, Brett
noun-bucket = Putzeimer, Eimer, Wischmopp, Kübel
noun-towels = Handtücher, Handtuch
noun-sheets = Laken, Bettlaken, Bettwäsche, Leintücher
noun-blankets = Wolldecken, Decken, Decke
noun-quilt = Federbett, Bettdecke, Steppdecke, Tuchent, Duvet
noun-sewing-box = Nähdose, Nähkästchen, Nähkasten, Dose
filler = links, rechts, linke[n], rechte[n], raus, hinaus, heraus, durch [linke|rechte|nächste] (Tür|Türe)
verb-way = wie weit, Entfernung [zwischen|von|zu], wie viele (Räume|Türen) (bis|zwischen|von), (ist|liegt) ... (neben|weit von)
