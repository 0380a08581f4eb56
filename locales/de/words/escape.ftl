### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-go = schleich[e|en], schleich[e|en], kriech[e|en], husch[e|en], schlüpf[e|en], sprint(e|en), flieh[e|en], flücht(e|en), Versteck verlassen,
    (verlasse|verlass) Versteck, (bleib|bleibe|bleiben) [dann|erst] (im|in) ... stehen, (im|in) ... (stehen bleiben|stehenbleiben|anhalten),
    (halt|halte) (im|in) ... an, (versuch|versuchs|probier|probiers|versuchen wirs) [es] [mal] (im|in),
    (bring|bringe|führ|führe|schick|schicke) (Sarah|Sara)
    .out = hinausgehen, (raus|hinaus)[zu](gehen|rennen|laufen|schleichen), flieh[e|en], flücht(e|en), entkomm[e|en], abhauen, (hau|haue) ... ab, weglaufen, wegrennen, (verlass|verlasse|verlassen) [Sie] Haus, Haus verlassen, aus Haus,
        (öffne|öffnen|benutze|nimm) [Sie] (Tür|Haustür|Eingangstür), (Tür|Haustür|Eingangstür) (öffnen|aufmachen|aufschließen), (mach|mache|schließ|schließe) ... (Tür|Haustür|Eingangstür) auf, (durch|zur) Tür,
        (nichts|nix) wie (raus|weg), weg hier, (lauf|laufe|renn|renne) ... (weg|davon), verschwind(e|en), türm[e|en], ausbrechen, Flucht, (ergreif|ergreife) Flucht, Flucht ergreifen
    .basement = (runter|hinunter|hinab)[zu](gehen|steigen), (nimm|nehme) Treppe, (stell|stelle) (dich|mich) ihm
    .north = (nimm|nehme|nehmen|öffne|benutze|wähle) [ich] ((Tür|Türe|Ausgang) (im|nach|Richtung) Norden|nördliche[n] (Tür|Türe|Ausgang)|Nordtür)
    .south = (nimm|nehme|nehmen|öffne|benutze|wähle) [ich] ((Tür|Türe|Ausgang) (im|nach|Richtung) Süden|südliche[n] (Tür|Türe|Ausgang)|Südtür)
    .east = (nimm|nehme|nehmen|öffne|benutze|wähle) [ich] ((Tür|Türe|Ausgang) (im|nach|Richtung) Osten|östliche[n] (Tür|Türe|Ausgang)|Osttür)
    .west = (nimm|nehme|nehmen|öffne|benutze|wähle) [ich] ((Tür|Türe|Ausgang) (im|nach|Richtung) Westen|westliche[n] (Tür|Türe|Ausgang)|Westtür)
    .back = Schritt zurück
    .onward = weiter(gehen|laufen), (geh|gehe|lauf|laufe) weiter
verb-take = anziehen, anzuziehen, (zieh|ziehe|ziehen) ... (an|über), überziehen, ein[zu](stecken|packen), (steck|stecke|stecken|pack|packe|packen) ... ein, pack[e|en], steck[e|en], (schlüpf|schlüpfe) in, bewaffne[n],
    (wirf|werfe) ... über, schnür[e], schnüren, abstecken, ausstecken, (rein|hinein)schlüpfen, in Tasche (stecken|packen|tun)
verb-hide = verstecken, versteck[e|t], verbirg, verberg(e|en), duck[e|en], kauer[e|n], verkriech[e|en], Deckung, (geh|gehe|gehen) in Deckung, in Deckung gehen, (kriech|krieche|schlüpf|geh|gehe) (unter|unters|hinter|hinters), (such|suche) ... Versteck, Versteck suchen,
    unsichtbar machen, untertauchen, (unter|unters|hinter|hinters) ... (kriechen|krabbeln|schlüpfen), (krabbel|krabble) (unter|unters|hinter|hinters),
    (mach|mache) (dich|mich) (klein|unsichtbar), (duck|ducke) ... weg, (versteck|verstecke|verstecken) ... (im|in) (Schrank|Kasten|Kleiderschrank),
    (im|in) (Schrank|Kasten|Kleiderschrank) verstecken
verb-noise = Lärm, Krach, Geräusch, Radau, lärm(e|en), (mach|mache|machen) ... (Lärm|Krach|Geräusch|Geräusche|Radau), Geräusche machen, Ablenkung, ab[zu]lenken, (lenk|lenke|lenken) ... ab, lock[e|en], (lock|locke|locken) ... (weg|an|her), (weg|an)locken, klopf[e|en], klatsch[e|en], stampf[e|en], pfeif[e|en], polter[e|n], läut(e|en), klingel[n],
    (zieh|ziehe) Spieluhr auf, Spieluhr aufziehen,
    (Lärm|Krach|Geräusch|Radau) (machen|erzeugen|verursachen|schlagen), (erzeug|erzeuge|verursache|schlag|schlage) (Lärm|Krach|Geräusch|Geräusche), Ablenkungsmanöver, laut sein, sei laut,
    trampel[n], rumpel[n], hämmer[e|n], klapper[e|n], (klopf|klopfe|hämmer|hämmere|schlag|schlage|tritt) (an|gegen|auf) (Wand|Tür|Boden|Tisch),
    (an|gegen|auf) (Wand|Tür|Boden|Tisch) (klopfen|hämmern|schlagen|treten), (klatsch|klatsche) in Hände,
    (schrei|schreie|schreien|ruf|rufe|brüll|wirf|schlag|hau) ... (damit er|um ihn) [her|herkommt|kommt|anzulocken|abzulenken|wegzulocken],
    (wirf|werfe|schmeiß) (etwas|was) (um|runter), (knall|knalle) (Tür|mit Tür), anzulocken, wegzulocken, herlocken
    .printer = (stell|stelle|schalte|starte) Drucker [an|ein], Drucker (einschalten|anmachen|stellen), (mach|mache|schalt) Drucker (an|ein)
    .dryer = (stell|stelle|schalte|starte) Trockner [an|ein], Trockner (einschalten|anmachen|stellen),
        (mach|mache|schalt) Trockner (an|ein)
    .timer = (schalte|stell|stelle|starte) Eieruhr [an|ein], Eieruhr (einschalten|anmachen|stellen)
    .music-box = (stell|stelle|schalte|starte) Spieluhr [an|ein], Spieluhr (einschalten|anmachen|stellen),
        (mach|mache|schalt) Spieluhr (an|ein)
    .television = (mach|mache|schalt|schalte|stell|stelle|dreh) (Fernseher|TV|Glotze) (an|ein),
        (Fernseher|TV|Glotze) (einschalten|anschalten|anmachen|anstellen)
    .radio = (mach|mache|schalt|schalte|stell|stelle|dreh) Radio (an|ein), Radio (einschalten|anschalten|anmachen|anstellen)
    .clock = (mach|mache|schalt|schalte|stell|stelle|dreh) Wecker (an|ein), Wecker (einschalten|anschalten|anmachen|anstellen),
        (stell|stelle) Wecker, Wecker stellen
verb-wait = stillhalten, (halt|halte|halten) ... still, (rühr|rühre|beweg|bewege) (dich|mich) nicht, nicht (bewegen|rühren), (halt|halte) ... (Atem|Luft) an, (Atem|Luft) anhalten, (bleib|bleibe) (versteckt|im Versteck), (versteckt|im Versteck) bleiben,
    (versteck|verstecke) (dich|mich) weiter, weiter verstecken
verb-listen = lauschen, lausch[e], horch[e|en], hör[e|en], hinhören, (hör|höre) ... (hin|zu), wo (ist|steckt) (er|Mann|Mörder|Killer|Einbrecher|Eindringling|Fremde|Kerl|Typ), kommt er, was (höre|hör) ich, ist (er|jemand) ... (da|nah|weg|Nähe), ist es sicher
verb-look = such[e|en], durchsuch[e|en], (durchsuche|durchsuch) (Raum|Zimmer)
verb-examine = such[e|en], durchsuch[e|en], (schau|sieh|guck) (unter|hinter), was (bedeutet|bedeuten|heißt), Bedeutung von,
    späh[e|en], (schau|sieh|guck) [in] Richtung
    .sarah = (untersuche|betrachte) (mich|dich), wer bin ich
    .move = was (ist|bedeutet) Zug
    .him = wer ist er
verb-wait-for = (warte|wart|warten), (warte|wart|warten) ... (Zug|Züge|Runde|Runden|Sekunden) [ab|lang], (Züge|Runden) (warten|abwarten|aussetzen)
    .him = (warte|wart|warten) bis er (geht|vorbeigeht|(weg|vorbei|fort|gegangen) ist), lass ihn (vorbei|vorbeigehen),
        (warte|wart|warten) ... bis
verb-distance = wie (weit|nah) ist (er|Mann|Mörder|Einbrecher) [weg|entfernt], wie weit weg ist er
verb-cover = bin ich [noch] (versteckt|in Deckung|zu sehen), (sieht er mich|kann er mich sehen)

noun-family-room = Wohnzimmer, Stube, Wohnstube, Familienzimmer, Wohnraum, Fernsehzimmer
noun-master-bedroom = Schlafzimmer, Elternschlafzimmer, Hauptschlafzimmer, mein Zimmer
noun-closet = Ankleide, Ankleidezimmer, Kleiderschrank, Schrank, Kasten, Kleiderkasten, Wandschrank, Kleiderkammer, Kammer, begehbare[r|n] (Kleiderschrank|Schrank)
noun-foyer = Diele, Foyer, Flur, Eingang, Eingangshalle, Eingangsbereich, Vorraum, Vorzimmer, Gang, Hausflur, Korridor
noun-kitchen = Küche, Kuchl, Chuchi
noun-dining-room = Esszimmer, Speisezimmer, Essbereich
noun-study = Arbeitszimmer, Büro, Bibliothek, Studierzimmer
noun-basement = Keller, Kellertreppe, Kellerstiege, Kellertür, Treppe, Stiege, unten, runter, hinunter, Untergeschoss
noun-north = Norden, [durch] nördliche[n] (Tür|Türe|Ausgang), [durch] Nordtür, [durch] (Tür|Türe|Ausgang) (im|nach) Norden,
    durch die nördliche (Tür|Türe), durch die Nordtür, durch die (Tür|Türe) (im|nach) Norden
noun-south = Süden, [durch] südliche[n] (Tür|Türe|Ausgang), [durch] Südtür, [durch] (Tür|Türe|Ausgang) (im|nach) Süden,
    durch die südliche (Tür|Türe), durch die Südtür, durch die (Tür|Türe) (im|nach) Süden
noun-east = Osten, [durch] östliche[n] (Tür|Türe|Ausgang), [durch] Osttür, [durch] (Tür|Türe|Ausgang) (im|nach) Osten,
    durch die östliche (Tür|Türe), durch die Osttür, durch die (Tür|Türe) (im|nach) Osten
noun-west = Westen, [durch] westliche[n] (Tür|Türe|Ausgang), [durch] Westtür, [durch] (Tür|Türe|Ausgang) (im|nach) Westen,
    durch die westliche (Tür|Türe), durch die Westtür, durch die (Tür|Türe) (im|nach) Westen
noun-back = zurück
noun-out = hinaus, raus, draußen, Haustür, Haustüre, Eingangstür, Vordertür, Ausgang, Straße, Freie, [raus|hinaus] aus [dem] Haus,
    (durch|zur) (Haustür|Haustüre|Eingangstür|Vordertür) [raus|hinaus], zur Tür (raus|hinaus), hier raus, raus hier, Freiheit

noun-charger = Ladekabel, Ladegerät, Kabel, Netzteil, Lader, Aufladekabel, Handyladegerät, Handyladekabel, Handykabel
noun-phone = Handy, Telefon, Smartphone, Natel, Mobiltelefon, iPhone, Händi
noun-coat = Mantel, Jacke, Wintermantel, Winterjacke, Anorak, Parka
noun-shoes = Schuhe, Schuh, Stiefel, Turnschuhe, Laufschuhe, Sneaker
noun-knife = Messer, Küchenmesser, Brotmesser, Klinge, Waffe
noun-umbrella = Schirm, Regenschirm, Knirps

noun-him = Mann, Mörder, Killer, Einbrecher, Eindringling, Fremde, Fremder, Kerl, Typ, Verfolger, Angreifer
noun-sarah = Sarah, Sara
noun-door = Tür, Türe, Riegel, Klinke
noun-snow = Schnee, Fenster, Sturm
noun-sofa = Sofa, Couch
noun-television = Fernseher, TV, Glotze
noun-bed = Bett, Kissen
noun-clock = Wecker, Uhr
noun-clothes = Kleider, Kleidung, Klamotten, Gewand
noun-music-box = Spieluhr, Spieldose
noun-curtain = Vorhang, Vorhänge, Gardine
noun-bells = Glöckchen, Glocken, Schellen
noun-counter = Theke, Tresen, Arbeitsplatte, Anrichte
noun-ring = Glasrand
noun-timer = Eieruhr, Küchenuhr, Küchenwecker
noun-table = Tisch, Esstisch, Tischtuch
noun-chair = Stuhl, Stühle
noun-radio = Radio
noun-desk = Schreibtisch, Pult, Rechnungen
noun-printer = Drucker
noun-furnace = Heizkessel, Kessel, Heizung, Ofen
noun-dryer = Trockner, Tumbler
noun-blanket = Decke

noun-par = Par, Bestwert, Vorgabe
noun-move = Zugzahl

quip-call = ruf[e|en], anrufen, (ruf|rufe|rufen) ... (an|Hilfe), telefonier[e|en], Polizei, Notruf, wähl[e|en], Hilfe (rufen|holen), (hol|hole) Hilfe
quip-use = benutz[e|en], verwend(e|en), nutz[e|en], aufladen, (lad|lade) ... auf, anschließen, aufspannen, (öffne|spann) Schirm
quip-drop = ablegen, weglegen, (leg|lege|legen) ... (ab|weg|hin), fallen lassen, lass ... fallen, wirf, werf(e|en), wegwerfen, ausziehen, (zieh|ziehe) ... aus,
    (wirf|werfe|schmeiß) (etwas|was)
quip-leave = liegen lassen, liegenlassen, (lass|lasse|lassen) ... (liegen|stehen|hängen), dalassen, ignorier[e|en]
quip-attack = angreifen, (greif|greife|greifen) ... an, kämpf[e|en], töt(e|en), erstich, erstechen, stich, schlag[e|en], erschieß[e|en]
quip-scream = schrei[e|en], brüll[e|en], kreisch[e|en], (ruf|rufe|schrei|schreie) um Hilfe, um Hilfe (rufen|schreien)
quip-talk = red[e|en], sprich, sprech(e|en), fleh[e|en], verhandel[n], verhandle
quip-lock = abschließen, absperren, zusperren, verriegel[n], verriegle, verbarrikadier[e|en], schließ[e|en], sperr[e|en]
quip-open = öffne[n], aufmachen, kram[e|en], wühl[e|en]
quip-window = (öffne|zerschlag|zerschlage) Fenster, Fenster (öffnen|aufmachen|einschlagen), (kletter|klettere|spring|springe|steig|steige|geh|flieh) (aus|durch|durchs) Fenster
quip-light = Licht, Lampe, Taschenlampe, (mach|mache|schalt|schalte) Licht (an|aus|ein), Licht (an|aus|anmachen|ausmachen|einschalten|ausschalten)
quip-smell = riech[e|en], schnupper[e|n]
quip-eat = iss, ess(e|en), trink[e|en], koch[e|en]
quip-sleep = schlaf[e|en], hinlegen, hinsetzen, (leg|lege|setz|setze) (dich|mich)
quip-cry = wein[e|en], heul[e|en], Panik, bet(e|en), atme[n], durchatmen, beruhig(e|en)
quip-xyzzy = xyzzy, plugh, Abrakadabra

filler = Sarah (soll|muss|sollte|kann|will|möchte), lass Sarah, links, rechts, linke[n], rechte[n], laut, Sarah braucht, Sarah
other-verbs = schärf[e|en], schleif[e|en], küss[e|en], umarm[e|en], bind(e|en)
remark = (es|Telefon|Handy|jemand) (klingelt|klopft|läutet|poltert|pfeift),
    (Mörder|Mann|Killer|Einbrecher|Kerl) (versteckt|kommt|geht|schleicht|lauert), so viel (Lärm|Krach)
