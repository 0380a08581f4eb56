### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-ask = fragen, finde ich, frag, frage, ist, ist er, ist es, liegt, liegt er, steckt, befindet, gibt es, gibts, hat, hast du, riecht, duftet, war, warst du, könnte er, kann er, kann man, scheint, (sag mir|wissen) ob, ob,
    wächst, wachsen, hört man, hörst du
    .upstairs = oben, Obergeschoss, (oberen|obere|ersten|zweiten) (Stock|Etage|Stockwerk), Treppe (hoch|rauf|hinauf)
    .not_upstairs = unten, Erdgeschoss, Parterre, (unteren|untere) (Stock|Etage|Stockwerk)
    .level = dieser Etage, diesem (Stock|Stockwerk), (selben|gleichen) (Etage|Stock|Stockwerk)
    .underground = unter der Erde, unterirdisch, Untergeschoss
    .daylight = Tageslicht, Licht, Sonne, sonnig, Sonnenlicht, Fenster, hell, hellen, heller
    .not_daylight = dunkel, stockdunkel, dunklen, Dunkeln, finster, düster, fensterlos, fensterlosen
    .water = Wasser, nass, nassen, feucht, feuchten, Wasserhahn, Wasseranschluss
    .not_water = trocken, trockenen
    .carpet = Teppich, Teppichboden
    .not_carpet = harter Boden, hartem Boden
    .tile = Fliesen, gefliest, gefliesten, Kacheln, gekachelt, Fliesenboden
    .wood = Holz, Holzboden, Parkett, hölzern
    .stone = Stein, Steinboden, Beton
    .grass = Gras, Rasen
    .smell = duftend
    .in_smell = Geruch, riecht, riechen, duftet, Duft, stinkt
    .soap = Seife, seifig, Waschmittel
    .food = Essen, Futter, Lebensmittel, Essensgeruch
    .flowers = Blumen, blumig, Blüten
    .cedar = Zeder, Zedern, Zedernholz
    .dust = Staub, staubig, staubigen, muffig
    .bedroom = Schlafzimmer, Schlafzimmern, Schlafraum, schläft, schlafen
    .bathroom = Bad, Badezimmer, Bäder, Badezimmern
    .closet = Kammer, Kammern, Abstellraum, Abstellkammer
    .outdoors = draußen, im Freien, außen, außerhalb
    .not_outdoors = drinnen, im Haus
    .inside = in etwas, in (irgendetwas|irgendwas|was), irgendwo drin, zwischen, in (Behälter|Möbelstück)
    .in_inside_outdoors = innen, drin
    .under = unter etwas, unter, darunter, drunter, unterhalb
    .behind = hinter etwas, hinter, dahinter
    .on-top = auf etwas, auf (irgendetwas|irgendwas|Möbelstück), obendrauf, oben auf, irgendwo drauf
    .here = hier, diesem (Raum|Zimmer)
    .near = nahe bei, neben, bei, beim
    .near_here = nahe, nah, Nähe, nebenan
    .not_near_here = weit, fern, weit weg
    .in = in, im, auf, ins
    .not = nicht, kein, keine, keinen, keinem, ohne, außer

other-verbs = was ist, was gibt, welche, welcher, welchem, wo ist, wie, warum, wer, bin ich, (kann|soll|darf|muss|habe|war) ich, sind wir, frag nicht, ist (Hund|Bailey|Kahlua), sicher, lohnt, Tür, Ausgang, Leckerli, Leckerlis, kostet
