### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-level = Stunde, (öffne|spiel|spiele|starte) Stunde, (geh|gehe) (zu|zur) Stunde
verb-take = retten, rette
noun-milo = Junge, Jungen, Bub, Kind, Milos Hand
noun-lantern = Sturmlaterne
noun-matches = Streichholz, Zündhölzer
noun-batteries = Batterie
noun-gloves = Handschuh, Fäustlinge
noun-cocoa = Thermoskanne, heiße Schokolade
noun-teddy = Teddybär, Bär
noun-sledge = Rodel
noun-flare = Rakete, Signalrakete
noun-scarf = Halstuch
