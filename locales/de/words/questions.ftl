### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-ask = fragen, finde ich, frag, frage, ist, ist er, ist es, liegt, liegt er, steckt, befindet, gibt es, gibts, hat, hast du, riecht, duftet, war, warst du, könnte er, kann er, kann man, scheint, (sag mir|wissen) ob, ob,
    wächst, wachsen, hört man, hörst du, hat (sie|er|der Hund|Kahlua|Bailey), haben, weißt du ob, sieht man, riecht es, müsste, wäre,
    sind, bell [einmal] wenn, ja oder nein
    .upstairs = oben, Obergeschoss, (oberen|obere|ersten|zweiten) (Stock|Etage|Stockwerk), Treppe (hoch|rauf|hinauf), nach oben,
        Treppe (steigen|hochgehen)
    .not_upstairs = unten, Erdgeschoss, Parterre, (unteren|untere) (Stock|Etage|Stockwerk)
    .level = dieser Etage, diesem (Stock|Stockwerk), (selben|gleichen) (Etage|Stock|Stockwerk),
        bin ich (im|auf) richtigen (Stock|Stockwerk|Etage), (meiner Etage|meinem Stockwerk)
    .underground = unter der Erde, unterirdisch, Untergeschoss
    .daylight = Tageslicht, Licht, Sonne, sonnig, Sonnenlicht, Fenster, hell, hellen, heller, Sonnenschein,
        (natürliches|natürlichem) Licht
    .not_daylight = dunkel, stockdunkel, dunklen, Dunkeln, finster, düster, fensterlos, fensterlosen
    .water = Wasser, nass, nassen, feucht, feuchten, Wasserhahn, Wasseranschluss, (fließend|fließendes|fließendem) Wasser, Waschbecken
    .not_water = trocken, trockenen
    .carpet = Teppich, Teppichboden, weich, weichem Boden, weichen Boden
    .not_carpet = harter Boden, hartem Boden, Boden hart, harten Boden
    .tile = Fliesen, gefliest, gefliesten, Kacheln, gekachelt, Fliesenboden
    .wood = Holz, Holzboden, Parkett, hölzern
    .stone = Stein, Steinboden, Beton
    .grass = Gras, Rasen
    .smell = duftend
    .in_smell = Geruch, riecht, riechen, duftet, Duft, stinkt, riecht es, Gerüche
    .soap = Seife, seifig, Waschmittel
    .food = Essen, Futter, Lebensmittel, Essensgeruch
    .flowers = Blumen, blumig, Blüten
    .cedar = Zeder, Zedern, Zedernholz
    .dust = Staub, staubig, staubigen, muffig
    .bedroom = Schlafzimmer, Schlafzimmern, Schlafraum, schläft, schlafen, wo (man schläft|wir schlafen)
    .bathroom = Bad, Badezimmer, Bäder, Badezimmern, Toilette, Klo
    .closet = Kammer, Kammern, Abstellraum, Abstellkammer
    .outdoors = draußen, im Freien, außen, außerhalb
    .not_outdoors = drinnen, im Haus
    .inside = in etwas, in (irgendetwas|irgendwas|was), irgendwo drin, zwischen, in (Behälter|Möbelstück)
    .in_inside_outdoors = innen, drin
    .under = unter etwas, unter, darunter, drunter, unterhalb
    .behind = hinter etwas, hinter, dahinter
    .on-top = auf etwas, auf (irgendetwas|irgendwas|Möbelstück), obendrauf, oben auf, irgendwo drauf, oben auf (etwas|was|irgendetwas),
        auf (etwas|was) drauf, drauf
    .here = hier, diesem (Raum|Zimmer), bin ich im richtigen (Raum|Zimmer), (selben|gleichen) (Raum|Zimmer)
    .near = nahe bei, neben, bei, beim, in Nähe (von|vom|der|des), (nah|dicht) (an|am|bei|beim), direkt neben
    .near_here = nahe, nah, Nähe, nebenan, bin ich (nah|nahe) dran, hier in Nähe
    .not_near_here = weit, fern, weit weg, weit [weg] (von|vom), entfernt
    .in = in, im, auf, ins
    .not = nicht, kein, keine, keinen, keinem, ohne, außer, nirgends, nirgendwo, weder
    .either = oder
    .not_level = (anderen|andere|anderer) (Etage|Stock|Stockwerk)
    .above = über (mir|uns), weiter oben
    .below = unter (mir|uns), weiter unten
    .not_smell = geruchlos
    .either_near = oder (nebenan|daneben|in der Nähe)

other-verbs = was ist, was gibt, welche, welcher, welchem, wo ist, wie, warum, wer, bin ich, (kann|soll|darf|muss|habe|war) ich, sind wir, frag nicht, ist (Hund|Bailey|Kahlua), sicher, lohnt, Tür, Ausgang, Leckerli, Leckerlis, kostet
noun-kitchen = wo (wir kochen|man kocht|gekocht wird)
noun-dining-room = wo (wir essen|man isst|gegessen wird)
noun-laundry-room = wo (wir Wäsche waschen|man Wäsche wäscht)
noun-garage = wo Auto steht
noun-foyer = Haustür, Eingangstür
filler = Schuh, Schuhs, versteckt, verborgen, gelegt, gebracht, getragen, gesteckt, gelassen, irgendwo, etwas, Ort, Stelle, Platz, Raum,
    Räume, Zimmer, Haus, Hauses, Boden, Fußboden, mit, aus, nach, von, vom, an, am, wo, dem, den, denen, er, es, ihn, sie, sich, man,
    da, dort, dorthin, gibt, sein, liegen, Art, vielleicht, zufällig, etwa, eventuell, denn, einem der, Mädchen, geschleppt, gezogen,
    geschoben, gefallen, gerutscht, vergraben, verschleppt, abgelegt, gestellt, gelandet, finden, zu, du, ich, was, irgendwas,
    irgendetwas, Gegenstand, Möbelstück, Möbel, Pfoten, Sorte, hin, gerade, ist, sind, war, hat, hast, gibt es, liegt
other-words = andere, anderen, links, rechts, ersten
