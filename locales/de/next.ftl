next-ask = Probier als Nächstes „Modus { $mode }“: Du befragst den Hund selbst.
next-hunted = Probier als Nächstes „Modus { $mode }“: Diesmal kommt er herauf.
next-dark = Probier als Nächstes „Modus { $mode }“: ein neues Haus, kein Licht, nur deine Ohren.
next-normal = Probier als Nächstes „Modus { $mode }“: mehr Käse und mehr Ratten.
next-campaign = Probier als Nächstes „Modus { $mode }“: fünf Viertel und ein Rattenkönig.
next-hard = Probier als Nächstes „Modus { $mode }“, falls du Zehen übrig hast.
next-daily = Probier als Nächstes „Tagesaufgabe“: jeden Tag eine neue.
next-in-menu = Mehr zum Knobeln gibt es mit { $modes }. „Modi“ nennt alle, und „neues Haus“ baut dein eigenes.
