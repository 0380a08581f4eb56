### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-hide = verstecken, versteck[e], leg[e|en], steck[e|en], deponier[e|en], verstau[e|en],
    (versteck|verstecke|leg|lege|steck|stecke|pack|packe|tu) (ihn|Schuh), Schuh (verstecken|legen|stecken)
verb-twist = Marotte, Marotten, Macke, (nächste|andere|neue) (Marotte|Macke), Marotte (ändern|wechseln), (ändere|wechsle) Marotte
noun-honest = (keine|ohne) (Marotte|Macke)
noun-fib = Lüge, lügen
noun-nap = dösen, schläfrig
noun-greedy = verfressen
noun-proud = eitel
noun-two-shoes = beide Schuhe
