# Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-language = Sprache, Sprachen, Sprache (wechseln|ändern|umstellen), (wechsle|wechsel|ändere) Sprache,
    (wechsle|wechsel|wechseln|umschalten) (auf|zu), (spiel|spiele|spielen|sprich|rede) auf, übersetze Spiel, Spiel übersetzen
    .de = (stell|stelle|schalt|schalte|mach|weiter|spiel|spiele) ... Deutsch [um|weiter],
        (auf|in) Deutsch (spielen|weiterspielen|weitermachen|weiter|umstellen|umschalten|stellen), (sprich|sprechen|rede) Deutsch
    .en = (stell|stelle|schalt|schalte|mach|weiter|spiel|spiele) ... Englisch [um|weiter],
        (auf|in) Englisch (spielen|weiterspielen|weitermachen|weiter|umstellen|umschalten|stellen), (sprich|sprechen|rede) Englisch
    .es = (stell|stelle|schalt|schalte|mach|weiter|spiel|spiele) ... Spanisch [um|weiter],
        (auf|in) Spanisch (spielen|weiterspielen|weitermachen|weiter|umstellen|umschalten|stellen), (sprich|sprechen|rede) Spanisch
    .fr = (stell|stelle|schalt|schalte|mach|weiter|spiel|spiele) ... Französisch [um|weiter],
        (auf|in) Französisch (spielen|weiterspielen|weitermachen|weiter|umstellen|umschalten|stellen),
        (sprich|sprechen|rede) Französisch
noun-de = Deutsch
noun-en = Englisch
noun-es = Spanisch
noun-fr = Französisch, Franzoesisch
