# Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-language = Sprache, Sprachen, Sprache (wechseln|ändern|umstellen), (wechsle|wechsel|ändere) Sprache, (wechsle|wechsel|wechseln|umschalten) (auf|zu), übersetze, übersetzen
noun-de = Deutsch
noun-en = Englisch
noun-es = Spanisch
noun-fr = Französisch, Franzoesisch
