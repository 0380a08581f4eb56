### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-move = zieh, zieh(e|en), rück[e|en], sprint(e|en)
verb-go = näher(e|n), annähern, näher (an|zu|ran an), (geh|gehe|komm) näher [an|zu|ran an]
    .cheese = vorrücken, (rück|rücke|rücken) vor, voran, vorstoßen
    .supplies = auffüllen, nachfüllen, nachladen, aufstocken, (füll|fülle|füllen|stock|stocke) ... auf
    .nearest-rat = (geh|gehe) näher an (Ratte|Ratten)
    .north-side_cheese = nördlich (vom|des) (Käse|Käses), Käse von Norden
    .south-side_cheese = südlich (vom|des) (Käse|Käses), Käse von Süden
    .east-side_cheese = östlich (vom|des) (Käse|Käses), Käse von Osten
    .west-side_cheese = westlich (vom|des) (Käse|Käses), Käse von Westen
    .onward = weiter(gehen|laufen), (geh|gehe|lauf|laufe) weiter
verb-sneak = schleich[e|en]
verb-flee = fliehen, flieh[e], flücht(e|en), Flucht, Rückzug, (weg|davon)[zu](laufen|rennen), abhauen, (lauf|laufe|laufen|renn|renne|rennen|geh|gehe) ... (weg|davon), (hau|haue|hauen) ... ab, ausweichen, (weich|weiche|weichen) ... (aus|zurück), zurückziehen, (zieh|ziehe) (dich|mich) zurück, entkomm[e|en], [nichts wie|nix wie] weg [hier], (bring|bringe) (mich|dich) in Sicherheit, in Sicherheit bringen,
    verschwind(e|en), türm[e|en], Reißaus [nehmen], (nimm|nehme) Reißaus, (ergreif|ergreife) Flucht, Flucht ergreifen, zurückweichen, (renn|renne|lauf|laufe) um Leben,
    (mach|mache) (dich|mich) aus Staub, rette[n], Abstand (halten|gewinnen), (geh|gehe) auf Abstand, verdufte[n],
    (geh|gehe|tritt|weich|weiche) [Schritt] zurück, Schritt zurück
verb-take = klau[e|en], stiehl, stehl(e|en)
verb-wait = aussetzen, (setz|setze) ... aus, passe[n], Zug (beenden|überspringen|auslassen), (beende|überspringe) Zug, Stellung halten,
    (halt|halte) Stellung, (Runde|Zug) (aussetzen|warten|abwarten), (bleib|bleibe) wo (du bist|ich bin),
    (rühr|rühre|beweg|bewege) (dich|mich) nicht, nicht bewegen, stillstehen, (steh|stehe) still, nichts benutzen, (benutz|benutze) nichts
verb-goal = was muss (ich|man) [hier] (tun|machen)

verb-bag = eintüten, einzutüten, tüt(e|en) ... ein, ein[zu](packen|sacken|wickeln|schweißen), (pack|packe|packen|sack|sacke|wickel|wickle|schweiß) ... ein, verpack[e|en], versiegel[n|e], versiegle, verschließ[e|en], einbeuteln,
    (pack|packe|packen|steck|stecke|stecken|tu|tue|stopf|stopfe|leg|lege|gib) ... (in|ins) (Beutel|Tüte|Sack|Sackerl|Ziplock|Zipbeutel|Gefrierbeutel), (in|ins) (Beutel|Tüte|Sack|Sackerl|Ziplock|Zipbeutel|Gefrierbeutel) (packen|stecken|tun|stopfen|legen|geben),
    abdichten, eintüt, einschließen, (schließ|schließe) ... ein, wegpacken, (pack|packe) ... weg, zipp[e|en], luftdicht [verpacken|verschließen|einpacken], (stülp|stülpe) ... über,
    (Beutel|Tüte) (drüber|darüber|drum), (in|ins) (Beutel|Tüte|Sack|Sackerl|Ziplock|Ziploc),
    (pack|packe|steck|stecke|wickel|wickle|tu) ... in (Plastik|Folie|Plastiktüte|Plastikbeutel|Frischebeutel) [ein]
verb-throw = wirf, werf[e|en|t], schmeiß[e|en], schleuder[e|n], schieß[e|en], feuer[e|n], bewirf, bewerf(e|en), ab[zu](werfen|schießen|feuern), angreifen, Angriff, (greif|greife|greifen) ... an, attackier[e|en], töt(e|en), kämpf[e|en], bekämpf[e|en], spreng[e|en], erledig(e|en), vernicht(e|en), (jag|jage) ... in Luft,
    (wirf|werf|werfe|werfen|schieß|schieße|feuer|feuere) ... ab, (lass|lasse) (Katze|Kätzchen) (los|fliegen|explodieren), (Katze|Kätzchen) (loslassen|zünden), bombardier[e|en],
    in Luft (jagen|sprengen), (hetz|hetze) (Katze|Kätzchen), katapultier[e|en], pfeffer[e|n], (nimm|nehme) (Katze|Kätzchen) und (wirf|werfe) [sie|es], Feuer frei, Attacke
verb-plug = stöpseln, stöpsle, zustöpseln, einstöpseln, Nase (zu|zuhalten|zustopfen|verstopfen|schützen|zustöpseln|verschließen), (halt|halte|halten|stopf|stopfe|stöpsel|stöpsle|mach) ... Nase zu, (schütz|schütze|verstopf|verstopfe|verschließ|verschließe) Nase, Luft anhalten, (halt|halte) Luft an,
    (steck|stecke|stecken|tu|stopf|stopfe) ... (in Nase|rein|ein), in Nase [stecken|tun|stopfen], rein[zu](stecken|tun), einstecken, (setz|setze|setzen|zieh|ziehe|leg|lege) ... (auf|an), aufsetzen, anlegen, anziehen,
    (verstopf|verstopfe|verschließ|verschließe|schütz|schütze) [ich] (mir|dir) Nase
verb-shield = abwehren, (wehr|wehre|wehren) ... ab, block[e|en], blockier[e|en], schütz[e|en], verteidig(e|en), Verteidigung, Abwehr, Deckung, (geh|gehe) in Deckung, parier[e|en], heb[e|en], erheb[e|en], (heb|hebe|heben|halt|halte|halten|nimm|reiß) ... hoch, hoch[zu](halten|heben|nehmen), (Deckel|Schild|Mülltonnendeckel) hoch,
    abschirmen, (schirm|schirme) ... ab, in Deckung gehen, (halt|halte) ... (vor|davor), vorhalten, (hinter|hinterm) (Deckel|Schild) (verstecken|ducken),
    (versteck|verstecke|duck|ducke) (dich|mich) (hinter|hinterm) (Deckel|Schild), Schutz, (nimm|benutze|benutz|nutze|nutz|verwende) ... (als Schild|als Schutz|zum Schutz|zur Abwehr),
    (wehr|wehre|block|blocke) (Ratte|Ratten|Biss|Angriff) ... ab, (Ratte|Ratten|Biss|Angriff) (abwehren|blocken|abblocken),
    (schütz|schütze|verteidige) (mich|dich) (vor|gegen) (Ratte|Ratten|Bissen)
verb-swing = zuschlagen, schlag[e|en], (schlag|schlage|schlagen|hau|haue) ... zu, hau[e|en], schwing[e|en], prügel[n], verprügel[n], verprügle, verhau[e|en], zuhauen
verb-spray = sprühen, sprüh[e], besprüh[e|en], versprüh[e|en], ansprühen, einsprühen, spritz[e|en], spray[e|en], verscheuch[e|en], vertreib[e|en], verjag[e|en], einnebeln
verb-use = benutze, benutz[en], benütz[e|en], nutz[e|en], verwend(e|en), gebrauch[e|en], ein[zu]setzen, (setz|setze|setzen) ... ein, anwenden, (wende|wenden) ... an, ausrüsten, zück[e|en]

verb-scan = orte, orten, Umgebung, scan[ne|nen], Radar, Überblick, Lage, such[e|en], find(e|en), wo (ist|sind|liegt|liegen|steckt|stecken|finde ich|gibt es|gibts), wie (weit|nah), was ist (in Nähe|um mich [herum]), (scanne|scan) Umgebung, Umgebung scannen, (schau|sieh|guck|blick) nach,
    wie (weit|nah) ... (weg|entfernt), gibt es, gibts, (sind|ist) ... in Nähe, Entfernung, Abstand, abscannen, absuchen, abtasten, aufspüren, peil[e|en], Lagebericht, in welcher Richtung,
    wo (befindet|befinden) sich, was (ist|gibt es|gibts|liegt) ... (Nähe|herum|Umgebung), zeig[e|en], wie weit (ist es|ists) [noch] [bis] (zum|zur|zu),
    wo ... (steckt|stecken|ist|sind|liegt|liegen|lauert|lauern), (was|wer) ist (neben|nahe bei|bei) mir,
    wer ist in Nähe, wo (gehts|geht es) (zum|zur|zu), auflisten
    .rats = (wie viele|wieviele) Ratten
    .cheese = (wie viele|wie viel|wieviele|wieviel) Käse
    .nearest-rat = welche Ratte ist am nächsten, wer ist am nächsten, nächste (Gefahr|Bedrohung)
    .farthest-rat = welche Ratte ist am weitesten [weg|entfernt]
    .nearest-cheese = welcher Käse ist am nächsten
    .farthest-cheese = welcher Käse ist am weitesten [weg|entfernt]
    .north = (lausche|lausch|horche|horch) nach Norden
    .south = (lausche|lausch|horche|horch) nach Süden
    .east = (lausche|lausch|horche|horch) nach Osten
    .west = (lausche|lausch|horche|horch) nach Westen
verb-survey = lies, les(e|en), vorlesen, was (ist|liegt|steht) (in|auf|bei)
verb-preview = Vorschau, test(e|en), was (wäre|passiert) wenn, was wenn, (ist|wäre) ... sicher
verb-threats = gefährlich, (wer|was|welche) ... (beißen|erreichen|angreifen|bedroht), bin ich [hier] (sicher|in Gefahr|in Sicherheit), ist es [hier] (sicher|gefährlich)
verb-safe = sichere Felder, sicher, Sicherheit, sichere[r|s|n] (Feld|Zug|Züge|Weg|Platz), wo (ist es|bin ich|ists) sicher, welche (Felder|Züge) sind sicher, wohin kann ich (sicher|gefahrlos) [gehen|ziehen]
verb-odds = Chancen, Chance, Wahrscheinlichkeit, Wahrscheinlichkeiten, Trefferchance, Risiko, Quoten, wie wahrscheinlich, wie (stehen|sind|ist|hoch ist|groß ist|hoch sind) (Chancen|Chance|Wahrscheinlichkeit|Trefferchance)
verb-status = Lebenspunkte, Leben, Gesundheit, Trefferpunkte, Energie, hp, Position, Koordinaten, (wie viele|wie viel|wieviele|wieviel) (Leben|Lebenspunkte|Gesundheit|Trefferpunkte|Energie), wer ist dran,
    verletzt, verwundet, Verletzungen, Wunden, bin ich (verletzt|verwundet|gesund|fit|angeschlagen|am Leben),
    (wurde|bin) ich gebissen [worden], (wie viel|wieviel) Schaden,
    (wie viele|wieviele) [Käse] (noch|fehlen [noch]|bleiben [noch]|[sind] [noch] übrig)
verb-inventory = (wie viele|wieviele|wie viel|wieviel) (Kätzchen|Katzen|Beutel|Tüten|Stöpsel|Nasenstöpsel|Ziplocks)
verb-map = Spielfeld, Spielbrett, Raster, Stadtplan, (zeig|zeige|zeigen) ... (Karte|Stadtplan|Spielfeld|Spielbrett|Plan|Übersicht)
verb-wait-for = (warte|wart|warten), (warte|wart|warten) ... (Zug|Züge|Runde|Runden|Sekunden) [ab|lang], (Züge|Runden) (warten|abwarten|aussetzen)
verb-examine = was (bedeutet|bedeuten|heißt), Bedeutung von
    .rats = was (bedeutet|heißt) schlau
    .cheese = (was ist|untersuche) Mief [des Grauens]
    .health = was (sind|bedeuten) Lebenspunkte
    .turn = wie (funktioniert|läuft) Zug, was bedeutet Zug
    .activists = (sprich|rede|sprechen|reden) mit (Aktivist|Aktivistin|Aktivisten)
    .stun = wie ... (betäubt|Betäubung|benommen), warum ... (betäubt|benommen)
verb-wits = ist ... (schlau|klug|dumm|Schlaukopf|Schussel), wie schlau ist

noun-north = Norden, oben, hoch, rauf, hinauf, aufwärts, nach oben, höher, darüber
noun-south = Süden, unten, runter, hinunter, abwärts, nach unten, tiefer, darunter
noun-east = Osten, rechts
noun-west = Westen, links
noun-cheese = Käse, Limburger, Käseblock, Käsestück, Stinkekäse, Kas, Chäs, Gouda, Kese, Käs, Stinker, Käseblöcke, Käselaib, Stück Käse, Block Käse
noun-rats = Ratten, Ratte, Riesenratte, Riesenratten, Nager, Maus, Mäuse, Gegner, Feind, Feinde, Viech, Viecher, Schlaukopf, Schlauköpfe, Schussel, (schlaue|kluge|dumme) Ratte,
    OLR, Raten
noun-supplies = Vorräte, Vorrat, Nachschub, Munition, Proviant
noun-houses = Häuser, Haus, Gebäude, Hindernis, Hindernisse, Mauer, Mauern
noun-row = Reihe, Zeile
noun-column = Spalte
noun-bag = Beutel, Tüte, Frischebeutel, Riesenfrischebeutel, Gefrierbeutel, Zipbeutel, Zippbeutel, Plastikbeutel, Plastiktüte, Ersatzbeutel, Ziplock, Ziploc, Ziplockbeutel, Sackerl, Sack, Säckli,
    HZL, HZ
noun-kitty = Kätzchen, Katze, Katzen, Knallkätzchen, Kater, Mieze, Kitty, Büsi, explodierende[s|n] (Kätzchen|Katze|Katzen), Explosionskätzchen,
    EK
noun-plug = Stöpsel, Nasenstöpsel, Nasenklammer, Nasenstopfen, Nasenstecker, Lavendel, Lavendelstöpsel, Stöpsl, Stopfen,
    Nasenstöpsl, NoL, Nasen Stöpsel
noun-lid = Deckel, Schild, Mülltonnendeckel, Mülleimerdeckel, Mülltonnendeckelschild, Tonnendeckel, Schutzschild, Mülltonne, Mülleimer, Tonne, Mistkübel,
    TLS
noun-baguette = Baguette, Brot, Stangenbrot, Weißbrot, BoJ
noun-mint = Pfefferminz, Pfefferminze, Minze, Pfefferminznebel, Nebel, Pfefferminzspray, Minzspray, PF

noun-bongo = Bongo
noun-dudley = Dudley, Daddli, Dadli
noun-fifi = Fifi, Fiffi
noun-gizmo = Gizmo, Gismo
noun-igor = Igor
noun-lulu = Lulu
noun-nacho = Nacho, Natscho
noun-oscar = Oscar, Oskar
noun-pablo = Pablo
noun-rufus = Rufus
noun-waldo = Waldo
noun-ziggy = Ziggy, Siggi

noun-nearest-rat = (nächst|nächstgelegen)(e|en|er) Ratte
noun-farthest-rat = (entferntest|fernst|weitest|hinterst)(e|en|er) Ratte, [am] weitesten entfernt(e|en) Ratte
noun-other-rat = (ander|zweitnächst)(e|en|er) Ratte
noun-north-rat = nördlich[st](e|en|er) Ratte, Ratte im Norden, Ratte (ganz|weit|weiter) im Norden
noun-south-rat = südlich[st](e|en|er) Ratte, Ratte im Süden, Ratte (ganz|weit|weiter) im Süden
noun-east-rat = östlich[st](e|en|er) Ratte, Ratte im Osten, Ratte (ganz|weit|weiter) im Osten
noun-west-rat = westlich[st](e|en|er) Ratte, Ratte im Westen, Ratte (ganz|weit|weiter) im Westen
noun-northeast-rat = nordöstlich[st](e|en|er) Ratte, Ratte im Nordosten
noun-northwest-rat = nordwestlich[st](e|en|er) Ratte, Ratte im Nordwesten
noun-southeast-rat = südöstlich[st](e|en|er) Ratte, Ratte im Südosten
noun-southwest-rat = südwestlich[st](e|en|er) Ratte, Ratte im Südwesten

noun-nearest-cheese = (nächst|nächstgelegen)(e|en|er) (Käse|Limburger)
noun-farthest-cheese = (entferntest|fernst|weitest|hinterst)(e|en|er) (Käse|Limburger), [am] weitesten entfernt(e|en) (Käse|Limburger)
noun-other-cheese = (ander|zweitnächst)(e|en|er) (Käse|Limburger)
noun-north-cheese = nördlich[st](e|en|er) (Käse|Limburger), (Käse|Limburger) im Norden, Käse (ganz|weit|weiter) im Norden
noun-south-cheese = südlich[st](e|en|er) (Käse|Limburger), (Käse|Limburger) im Süden, Käse (ganz|weit|weiter) im Süden
noun-east-cheese = östlich[st](e|en|er) (Käse|Limburger), (Käse|Limburger) im Osten, Käse (ganz|weit|weiter) im Osten
noun-west-cheese = westlich[st](e|en|er) (Käse|Limburger), (Käse|Limburger) im Westen, Käse (ganz|weit|weiter) im Westen
noun-northeast-cheese = nordöstlich[st](e|en|er) (Käse|Limburger), (Käse|Limburger) im Nordosten
noun-northwest-cheese = nordwestlich[st](e|en|er) (Käse|Limburger), (Käse|Limburger) im Nordwesten
noun-southeast-cheese = südöstlich[st](e|en|er) (Käse|Limburger), (Käse|Limburger) im Südosten
noun-southwest-cheese = südwestlich[st](e|en|er) (Käse|Limburger), (Käse|Limburger) im Südwesten

noun-nearest-supply = (nächst|nächstgelegen)(e|en|er) (Vorrat|Vorräte|Vorräten)
noun-farthest-supply = (entferntest|fernst|weitest|hinterst)(e|en|er) (Vorrat|Vorräte|Vorräten), [am] weitesten entfernt(e|en) (Vorrat|Vorräte|Vorräten)
noun-other-supply = (ander|zweitnächst)(e|en|er) (Vorrat|Vorräte|Vorräten)
noun-north-supply = nördlich[st](e|en|er) (Vorrat|Vorräte|Vorräten), (Vorrat|Vorräte|Vorräten) im Norden
noun-south-supply = südlich[st](e|en|er) (Vorrat|Vorräte|Vorräten), (Vorrat|Vorräte|Vorräten) im Süden
noun-east-supply = östlich[st](e|en|er) (Vorrat|Vorräte|Vorräten), (Vorrat|Vorräte|Vorräten) im Osten
noun-west-supply = westlich[st](e|en|er) (Vorrat|Vorräte|Vorräten), (Vorrat|Vorräte|Vorräten) im Westen
noun-northeast-supply = nordöstlich[st](e|en|er) (Vorrat|Vorräte|Vorräten), (Vorrat|Vorräte|Vorräten) im Nordosten
noun-northwest-supply = nordwestlich[st](e|en|er) (Vorrat|Vorräte|Vorräten), (Vorrat|Vorräte|Vorräten) im Nordwesten
noun-southeast-supply = südöstlich[st](e|en|er) (Vorrat|Vorräte|Vorräten), (Vorrat|Vorräte|Vorräten) im Südosten
noun-southwest-supply = südwestlich[st](e|en|er) (Vorrat|Vorräte|Vorräten), (Vorrat|Vorräte|Vorräten) im Südwesten

noun-par = Par, Bestwert, Vorgabe
noun-stun = Betäubung, betäubt
noun-activists = Aktivisten, Aktivist

verb-pick = wähle, wähl, wählen, auswählen
verb-upgrades = Geschenke, Geschenk, Verbesserungen, Upgrades
noun-landmarks = Wahrzeichen, Sehenswürdigkeiten, Gully, Gullys
noun-fountain = Brunnen, Käse (bei|beim|am|an|neben) Brunnen
noun-carousel = Karussell, Käse (bei|beim|am|an|neben) Karussell
noun-belfry = Glockenturm, Käse (bei|beim|am|an|neben) Glockenturm
noun-lighthouse = Leuchtturm, Käse (bei|beim|am|an|neben) Leuchtturm
noun-crane = Kran, Käse (bei|beim|am|an|neben) Kran
noun-anchor = Anker, Käse (bei|beim|am|an|neben) Anker
noun-pump = Pumpe, Käse (bei|beim|am|an|neben) Pumpe
noun-gargoyle = Wasserspeier, Käse (bei|beim|am|an|neben) Wasserspeier
noun-laundry = Wäscherei, Käse (bei|beim|am|an|neben) Wäscherei
noun-bandstand = Pavillon, Käse (bei|beim|am|an|neben) Pavillon
noun-statue = Denkmal, Statue, Käse (bei|beim|am|an|neben) Denkmal
noun-pond = Teich, Käse (bei|beim|am|an|neben) Teich
noun-throne = Thron, Käse (bei|beim|am|an|neben) Thron
noun-drawbridge = Zugbrücke, Käse (bei|beim|am|an|neben) Zugbrücke
noun-obelisk = Obelisk, Obelisken, Käse (bei|beim|am|an|neben) Obelisk
noun-skates = Rollschuhe
noun-stilts = Stelzen
noun-slippers = Pantoffeln, Hausschuhe
noun-catapult = Katapult
noun-boomerang = Bumerang
noun-fireworks = Wunderkerzen
noun-cactus = Kaktus
noun-espresso = Espresso, Kaffee
noun-tongs = Grillzange, Zange
noun-peg = Wäscheklammer
noun-sourdough = Sauerteig
noun-crackers = Zwieback
noun-alfonso = Alfonso
noun-cosmo = Cosmo
noun-elvis = Elvis
noun-hector = Hector
noun-jasper = Jasper
noun-kiki = Kiki
noun-monty = Monty
noun-quentin = Quentin
noun-sasha = Sasha
noun-ursula = Ursula
noun-vinnie = Vinnie
noun-xavier = Xavier
noun-yoko = Yoko
noun-titus = Titus, König, Rattenkönig, König Titus, Majestät

quip-eat = iss, ess(e|en), friss, fressen, kost(e|en), probier[e|en], knabber[e|n], leck[e|en], beiß[e|en], trink[e|en]
quip-smell = riech[e|en], schnupper[e|n], einatmen, atme[n]
quip-listen = lausch[e|en], horch[e|en], hör[e|en]
quip-talk = red[e|en], (sprich|sprechen) mit, verhandel[n], verhandle, bestich, bestechen, fütter[e|n], begrüß[e|en], (hallo|hi|danke) (Katze|Kätzchen|Mieze|Ratte|Ratten)
quip-pet = streichle, streichel[n], kraul[e|en], knuddel[n], knuddle, umarm[e|en], küss[e|en]
quip-open = öffne[n], aufmachen, klopf[e|en], anklopfen
quip-climb = kletter[e|n], spring[e|en], flieg[e|en]
quip-punch = box[e|en], tritt, tret(e|en), ohrfeig(e|en)
quip-push = schieb[e|en], drück[e|en], schubs[e|en], zerr[e|en], schneid[e|en]
quip-drop = wegwerfen, (wirf|werfe|schmeiß) ... weg, ablegen, fallen lassen, lass ... fallen
quip-hide = versteck[e|en], duck[e|en]
quip-scream = schrei[e|en], brüll[e|en], wein[e|en]
quip-dance = tanz[e|en], sing[e|en], pfeif[e|en]
quip-xyzzy = xyzzy, plugh, Abrakadabra

filler = nächste[n|m|r|s], nächstgelegene[n], stinkende[n|r], Kästchen, Figur, Spielfigur, Stelle, Stellen, Platz, Plätze, in die Luft
other-verbs = schmilz, schmelz(e|en), reib[e|en], überback[e|en], grab[e|en], vergift(e|en), fang[e|en], zähm[e|en],
    (blockier|blockiere) (Nummer|Anruf|Anrufer)

keys = g go cheese, f flee, w wait, e bag, t throw, n plug, d shield, b swing, p spray, u scan, r scan rats, k scan cheese, a threats, c odds, i inventory, h hint
remark = Ratten (laufen|rennen|fliehen|fressen|beißen)
other-words = (entferntest|fernst|weitest)(e|en|er|es)
noun-far = so weit (wie möglich|[wie] es geht|[wie] (ich kann|du kannst)),
    so weit ... (wie möglich|[wie] es geht|[wie] (ich kann|du kannst)), ganz, ganzen Weg, maximal,
    bis (zum|ans|an|zur) (Ende|Rand|Wand|Anschlag|Mauer), bis es nicht mehr [weiter] geht, bis es nicht mehr weitergeht, den ganzen Weg,
    so weit geht
noun-north-side = Nord(seite|rand) [von|vom|des], nördlich(e|en) (Seite|Rand) [von|vom|des]
noun-south-side = Süd(seite|rand) [von|vom|des], südlich(e|en) (Seite|Rand) [von|vom|des]
noun-east-side = Ost(seite|rand) [von|vom|des], östlich(e|en) (Seite|Rand) [von|vom|des]
noun-west-side = West(seite|rand) [von|vom|des], westlich(e|en) (Seite|Rand) [von|vom|des]
number-1 = (eine|1) (Reihe|Zeile|Spalte)
number-2 = (zwei|2) (Reihen|Zeilen|Spalten)
number-3 = (drei|3) (Reihen|Zeilen|Spalten)
