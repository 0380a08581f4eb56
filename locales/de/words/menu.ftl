### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-play = wähl[e|en], auswählen, start[e|en], öffne[n], nimm, nehm(e|en), probier[e|en], geh[e|en]
verb-help = was ist das [hier]
verb-examine = mehr (über|zu|zum)
    .shoe = was ist das (erste Spiel|Schuhspiel|Hundespiel)
    .escape = was ist das zweite Spiel
    .cheese = was ist das (dritte Spiel|Käsespiel|Rattenspiel)

noun-shoe = Schuh, (such|suche|find|finde) [den] Schuh, Schuhe, Schuhsuche, Schuhspiel, Hund, Hundespiel, erste[s] Spiel,
    Schuh (suchen|finden)
noun-escape = Flucht, Sarahs Flucht, Sarah, Sara, Sarahs, Saras [Flucht], zweite[s] Spiel
noun-cheese = Käse, (klau|klaue|stiehl) [den] Käse, Käsespiel, Ratten, dritte[s] Spiel, Käse (klauen|stehlen), Ratte, Rattenspiel

noun-clues = Spürnase, Modus Spürnase, Hinweise, Hinweisen
noun-classic = klassisch, Modus klassisch, klassische[r|n] Modus, Klassik
noun-hunted = gejagt, Modus gejagt, Jagd, Jagdmodus
noun-ask = Verhör, Modus Verhör
noun-dark = Stromausfall, Modus Stromausfall
noun-easy = leicht, Modus leicht, leichte[r|n] Modus, einfache[r|n] Modus
noun-normal = Modus normal, normale[r|n] Modus
noun-hard = schwer, Modus schwer, schwere[r|n] Modus, schwierig
noun-campaign = Kampagne, Modus Kampagne
noun-district = Modus Viertel, Viertel
noun-cases = Fälle, Modus Fälle, Aktenzeichen [Schuh]
noun-hide = Komplize, Modus Komplize, Schuh verstecken, (versteck|verstecke) Schuh
noun-dawn = Dämmerung, Modus Dämmerung, Morgengrauen
noun-puzzles = Knobeln, Modus Knobeln, Modus Rätsel, Soko [Käse], Rätsel
noun-daily = Tagesaufgabe, Tagesrätsel
noun-house = Haus

filler = Modus
verb-houses = Häuser
verb-house = Haus
