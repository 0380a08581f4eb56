### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-sneak = schleichen, schleich, schleiche, (geh|gehe) leise, auf Zehenspitzen
verb-timer = Eieruhr stellen, Eieruhr, (stell|stelle) die Eieruhr
verb-rooms-with = welche Räume [haben]
verb-distance = letztes Geräusch
noun-inside = in etwas
noun-behind = hinter etwas, unter etwas
noun-wardrobe = Garderobenschrank, Kleiderschrank, Schrank
noun-cupboard = Wandschrank, Schrank
noun-chest = Truhe
noun-shelves = Regal
noun-hedge = Hecke
noun-grass = Gras
noun-china = Geschirr
noun-pipes = Rohre
noun-lampshade = Lampenschirm
