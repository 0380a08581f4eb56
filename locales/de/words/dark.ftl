### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-sneak = schleichen, schleich, schleiche, (geh|gehe) leise, auf Zehenspitzen, kriech[e|en],
    (geh|gehe|gehen|lauf|laufe|laufen|beweg|bewege) ... (leise|lautlos|vorsichtig|heimlich|langsam|geräuschlos|auf (Zehenspitzen|leisen Sohlen)|ohne (Geräusch|Lärm)),
    (leise|lautlos|vorsichtig|heimlich|langsam|geräuschlos|auf (Zehenspitzen|leisen Sohlen)|ohne (Geräusch|Lärm)) ... (gehen|laufen)
    .north = Norden (leise|lautlos|vorsichtig), (leise|lautlos|vorsichtig) [nach] Norden
    .south = Süden (leise|lautlos|vorsichtig), (leise|lautlos|vorsichtig) [nach] Süden
    .east = Osten (leise|lautlos|vorsichtig), (leise|lautlos|vorsichtig) [nach] Osten
    .west = Westen (leise|lautlos|vorsichtig), (leise|lautlos|vorsichtig) [nach] Westen
verb-timer = Eieruhr stellen, Eieruhr, (stell|stelle) die Eieruhr,
    (leg|lege|stell|stelle|zieh|ziehe|wirf|werfe|benutz|benutze|aktiviere|platziere) Eieruhr [hin|ab|auf],
    Eieruhr (hinlegen|ablegen|hinstellen|aufstellen|aufziehen|werfen|benutzen)
verb-rooms-with = welche Räume [haben]
verb-distance = letztes Geräusch, wo (hab|habe) ich ihn [zuletzt|das letzte Mal] gehört, wo war er zuletzt,
    was (hab|habe) ich [zuletzt] gehört
verb-look = (tast|taste) [dich|mich] (um|umher|herum), umhertasten, herumtasten, (tast|taste) (Raum|Zimmer|Wände) ab
verb-help = wie (schleiche|schleich|schleicht) (ich|man), wie kann (ich|man) schleichen, (was (heißt|bedeutet)|warum|wieso) zu laut
noun-inside = in etwas
noun-behind = hinter etwas, unter etwas
noun-steps = seine Schritte, [seine] Stiefel, Stiefel auf (Holz|Fliesen|Teppich|Stein|Gras)
noun-creak = Knarren, [Stiefel auf] (knarrende|knarrenden) (Stufen|Treppe)
noun-close = weit weg
noun-wardrobe = Garderobenschrank, Kleiderschrank, Schrank
noun-cupboard = Wandschrank, Schrank
noun-chest = Truhe
noun-shelves = Regal
noun-hedge = Hecke
noun-grass = Gras
noun-china = Geschirr
noun-pipes = Rohre
noun-lampshade = Lampenschirm
verb-examine =
    .close = was (heißt|bedeutet) (nah|fern)
