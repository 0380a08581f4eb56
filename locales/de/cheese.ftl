### Deutsch. Von einem Sprachmodell geschrieben (model-written).

cheese-title = Klau den Käse
cheese-blurb = überliste Riesenratten auf einem Spielfeld
cheese-mode-normal = Normal
cheese-mode-easy = Leicht
cheese-mode-hard = Schwer
cheese-mode-classic = Klassisch
cheese-mode-campaign = Kampagne
cheese-mode-district = Viertel
cheese-score = { $score ->
    [one] ein Zug
   *[other] { $score } Züge
}
cheese-progress = in Zug { $turn }
cheese-option-size = die Breite der Stadt, von 15 bis 99 Feldern
cheese-keys = Pfeile oder Ziffernblock zielen, Enter zieht. G geht zum Käse, F flieht, W wartet. E tütet ein, T wirft, N Nasenstöpsel, D Deckel, B Baguette, P Pfefferminz. U Umgebung, R Ratten, K Käse, A Gefahr, C Chancen, I Inventar, H ein Tipp.
cheese-legend = @ du, C Käse, ~ Mief, R Schlaukopf, r Schussel, # Haus, z Beutel, k Kätzchen, n Nasenstöpsel, t Mülltonne, b Baguette, p Pfefferminz

cheese-intro = Aktivisten haben Käse gebaut: Überall in der Stadt liegen riesige Blöcke Limburger, bewacht von Übergroßen Ratten. Tüte jeden Block in einen Riesenfrischebeutel ein, bevor du Rattenfutter wirst.
    .brief = Tüte jeden Käse ein. Vorsicht, Ratten.
    .gentle = Aktivisten haben Käse gebaut: Überall in der Stadt liegen riesige Blöcke Limburger, bewacht von Übergroßen Ratten. Tüte jeden Block in einen Riesenfrischebeutel ein, dann gehen die Ratten heim.
cheese-won = Zipp! Der letzte Käse ist eingetütet. Die Ratten packen ihre Köfferchen, und die Stadt wagt wieder einzuatmen. Du hast gewonnen: Ende Gouda, alles Gouda!
    .brief = Der letzte Käse ist eingetütet. Gewonnen!
cheese-final-score = Dein Ergebnis: { $score }.
cheese-lost = Du bist Rattenfutter. Die Stadt wird an dich denken, sooft es nach Limburger riecht, also immer.
    .brief = Du bist Rattenfutter.
    .gentle = Das war ein Zwicken zu viel. Du gehst heim in die Wanne, und die Ratten behalten den Käse.
cheese-farewell = Du verlässt die Stadt mit dem Ärmel vor der Nase. Die Ratten winken.

cheese-leg = { $count } { FORM($direction, "short") }
cheese-place = { $first }, { $second }
cheese-here = genau hier
cheese-detour = { $place }, { $steps } Schritte um Häuser herum
    .brief = { $place }, { $steps } Schritte
cheese-square = Spalte { $column }, Reihe { $row }
    .to = zu Spalte { $column }, Reihe { $row }
cheese-onto = { $place }, dort { $supply }

# .to ist das Ziel eines Wegs, und .none steht im Akkusativ.
cheese-noun-cheese = Käse
    .to = zum Käse
    .none = keinen Käse
cheese-noun-rats = Ratten
    .to = zu den Ratten
    .none = keine Ratten
cheese-noun-far = so weit wie möglich
cheese-noun-supplies = Vorräte
    .to = zu den Vorräten
    .none = keine Vorräte
cheese-noun-houses = Häuser
    .to = zu den Häusern
    .none = keine Häuser
cheese-noun-landmarks = Wahrzeichen
    .to = zu den Wahrzeichen
    .none = keine Wahrzeichen
cheese-noun-row = Reihe
    .to = zur Reihe
    .none = keine Reihe
cheese-noun-column = Spalte
    .to = zur Spalte
    .none = keine Spalte
cheese-noun-bag = Beutel
    .to = zu den Beuteln
    .none = keine Beutel
cheese-noun-kitty = Kätzchen
    .to = zu den Kätzchen
    .none = keine Kätzchen
cheese-noun-plug = Nasenstöpsel
    .to = zu den Nasenstöpseln
    .none = keine Nasenstöpsel
cheese-noun-lid = Deckel
    .to = zum Deckel
    .none = keinen Deckel
cheese-noun-baguette = Baguette
    .to = zum Baguette
    .none = kein Baguette
cheese-noun-mint = Pfefferminz
    .to = zum Pfefferminz
    .none = kein Pfefferminz
cheese-noun-name = { $name }
    .to = zu { $name }
    .none = nicht { $name }
cheese-rat = { $smart ->
    [yes] Schlaukopf { $name }
   *[no] Schussel { $name }
}
    .brief = { $smart ->
        [yes] Schlaukopf { $name }
       *[no] { $name }
    }
cheese-you = du
cheese-house = ein Haus
cheese-block = ein Käse
cheese-edge = der Stadtrand
cheese-street = leere Straße
cheese-trash-can = eine Mülltonne
cheese-amount-bag = { $count ->
    [one] ein Beutel
   *[other] { $count } Beutel
}
cheese-amount-kitty = { $count ->
    [one] ein Kätzchen
   *[other] { $count } Kätzchen
}
cheese-amount-plug = { $count ->
    [one] ein Paar Nasenstöpsel
   *[other] { $count } Paar Nasenstöpsel
}
cheese-amount-lid = { $count ->
    [one] ein Deckel für einen Biss
   *[other] ein Deckel für { $count } Bisse
}
cheese-amount-baguette = { $count ->
    [one] ein Baguette
   *[other] { $count } Baguettes
}
cheese-amount-mint = { $count ->
    [one] eine Wolke Pfefferminz
   *[other] { $count } Wolken Pfefferminz
}

cheese-town = Du stehst in { $square }. Die Stadt ist { $size } Felder breit und hat { $cheese ->
    [one] einen Käse
   *[other] { $cheese } Käse
}.
    .brief = { $square }.
cheese-see-rat = { $rat }: { $place }.
cheese-see-biter = { $rat }, neben dir: { $place }.
cheese-see-fleeing = { $rat }: { $place }, flieht noch { $moves ->
    [one] einen Zug
   *[other] { $moves } Züge
}.
    .brief = { $rat }, flieht: { $place }.
cheese-see-far-rats = { $more ->
    [yes] { $count ->
        [one] Eine weitere ist { $distance } Felder weg.
       *[other] { $count } weitere sind mindestens { $distance } Felder weg.
    }
   *[no] { $count ->
        [one] Eine Ratte ist { $distance } Felder weg.
       *[other] { $count } Ratten sind mindestens { $distance } Felder weg.
    }
}
cheese-see-cheese = { $beside ->
    [yes] Käse in Reichweite: { $place }.
   *[no] Käse: { $place }.
}
cheese-see-supply = { $supply }: { $place }.
cheese-see-house = Haus: von { $from }, bis { $to }.
cheese-prompt-move = Dein Zug.
    .brief = Zieh.
cheese-prompt-act = Aktion: { $options }.
    .brief = { $items }?
cheese-option = { $label } ist die { $number }
cheese-prompt-idle = Tu etwas, oder zieh weiter.
    .brief = Zieh weiter.

cheese-toward = im { $way }
cheese-news-biter = { $rat } ist neben dir, { $place }.
    .brief = { $rat } neben dir.
cheese-news-reaching = { $rat } kann dich im nächsten Zug erreichen: { $place }.
    .brief = { $rat } droht: { $place }.
cheese-news-closing = { $rat } kommt näher: { $place }.
    .brief = { $rat } naht: { $place }.
cheese-news-target = { $rat } ist in Wurfweite, { $place }.
    .brief = { $rat } in Wurfweite.
cheese-news-lurking = { $rat } lauert { $place }.
cheese-news-fleeing = { $rat } flieht, { $place }.
cheese-news-more = { $news } Noch { $count } in der Nähe.
cheese-news-coming = { $count ->
    [one] { $names } kommt, noch { $distance } Felder.
   *[other] { $names } kommen, noch { $distance } Felder.
}
cheese-news-in-reach = Käse in Reichweite.
cheese-news-cheese = Käse { $place }, { $distance } Felder weg.
    .brief = Käse { $place }, { $distance } Felder.

cheese-halt-arrived = Du gehst nach { $way }.
    .brief = Angekommen.
cheese-halt-smell = Du gehst nach { $way }, bis kurz vor den Mief.
    .brief = Mief voraus.
cheese-halt-in-smell = Du gehst nach { $way }, mitten in den Mief.
    .brief = Im Mief.
cheese-halt-rat = Du gehst nach { $way }. Rattenalarm!
    .brief = Rattenalarm!
cheese-halt-cheese = Du gehst nach { $way }, und frischer Gestank hält dich auf.
    .brief = Gestoppt.
cheese-lingered = Du wartest { $turns ->
        [one] einen Zug
       *[other] { $turns } Züge
    }{ $stopped ->
        [yes] { " " }und überlegst es dir anders.
       *[no] .
    }
cheese-fled = Du rennst nach { $way }.
cheese-stepped = Du ziehst { $place }.
cheese-found = Eingesammelt: { $amount }.
    .brief = Neu: { $amount }.
cheese-no-room = Hier gäbe es { $item }, aber du hast keinen Platz dafür.

cheese-stunned = { $plugged ->
    [yes] Betäubt, glatt durch den Lavendel!
   *[no] Betäubt vom Mief des Grauens!
}
    .or1 = Betäubt! Deine Augenbrauen kräuseln sich.
    .or2 = Betäubt! Jetzt kannst du den Geruch auch hören.
    .or3 = Betäubt! Deine Knie reichen die Kündigung ein.
    .brief = Betäubt!
cheese-withstood = Du trotzt dem Mief.
cheese-fumbled = Vor lauter Schwindel benutzt du nichts.
    .brief = Nichts benutzt.
cheese-sealed = Eingetütet! Die Luft klart etwas auf. { $left ->
        [one] Einer fehlt noch.
       *[other] { $left } fehlen noch.
    }
    .or1 = Eingetütet! Irgendwo wird stoßgelüftet. { $left ->
        [one] Einer fehlt noch.
       *[other] { $left } fehlen noch.
    }
    .or2 = Eingetütet! Das war ja brie-ma. { $left ->
        [one] Einer fehlt noch.
       *[other] { $left } fehlen noch.
    }
    .brief = Eingetütet! { $left } übrig.
cheese-torn = Ratsch! Der Beutel reißt. { $left } übrig.
    .or1 = Ratsch! Der Käse wehrt sich, und der Beutel reißt. { $left } übrig.
    .brief = Gerissen. { $left } übrig.
cheese-guards-left = Sobald du gehst, zieht es { $names } zum nächsten Käse.
cheese-bag-blew-in = Ersatzbeutel wehen heran: { $place }.
cheese-appeared = Neuer Käse: { $place }, bewacht von { $names }. Diese Aktivisten!
    .or1 = Neuer Käse: { $place }, bewacht von { $names }. So ein Quark!
    .brief = Neuer Käse und { $names }: { $place }.

cheese-plugged = Stöpsel drin. Ah, Lavendel. { $left } übrig.
    .or1 = Stöpsel drin. Die Welt riecht nach Oma. { $left } übrig.
    .brief = { $left ->
        [0] Nase zu. Das waren die letzten.
       *[other] Nase zu.
    }
cheese-shielded = Deckel hoch. Du siehst beinahe heldenhaft aus.
    .or1 = Deckel hoch, samt Bananenschale.
    .brief = Deckel hoch.
cheese-kitty-hit = Bumm! { $names } ist weg.
    .or1 = Bumm! { $names } ist ratzfatz Geschichte.
    .or2 = Bumm! Von { $names } bleiben nur die Schnurrhaare.
    .brief = { $names } ist weg.
    .gentle = Puff! { $names } zieht für immer aufs Land.
cheese-kitty-missed = Daneben! { $names } duckt sich, und das war für die Katz.
    .or1 = Daneben! { $names } ist nur angesengt.
    .or2 = Daneben! Das Kätzchen ignoriert { $names }, wie Katzen so sind.
    .brief = { $names } verfehlt.
    .gentle = Daneben! Das Kätzchen ignoriert { $names }, wie Katzen so sind.
cheese-kitties-left = { $left ->
    [0] Kein Kätzchen mehr.
    [one] Noch ein Kätzchen.
   *[other] Noch { $left } Kätzchen.
}
cheese-swing-hit = Zack! Das Baguette befördert { $names } aus der Stadt.
    .brief = Zack! Das war's für { $names }.
cheese-swing-missed = { $count ->
    [one] { $names } duckt sich unterm Baguette weg und frisst die Krümel.
   *[other] { $names } ducken sich unterm Baguette weg und fressen die Krümel.
}
    .brief = { $names } verfehlt.
cheese-sprayed = Pfefferminz! { $count ->
    [one] { $names } nimmt Reißaus, schusselig für immer.
   *[other] { $names } nehmen Reißaus, schusselig für immer.
}
    .brief = { $names } auf der Flucht.
cheese-spoiled = Die Ratten haben gezogen, also wähl neu.

cheese-pounced = Hinterhalt! { $names } hat sich nur dumm gestellt.
    .brief = { $names } ist schlau!
cheese-bitten = { $count ->
    [one] Aua! { $names } beißt dich.
   *[other] Aua! { $names } beißen dich.
} { $health ->
    [0] Keine Lebenspunkte mehr.
    [one] Noch ein Lebenspunkt.
   *[other] Noch { $health } Lebenspunkte.
}
    .brief = Gebissen! { $health ->
        [one] Ein Lebenspunkt.
       *[other] { $health } Lebenspunkte.
    }
cheese-lid-bitten = { $count ->
    [one] Schepper! { $names } beißt in den Deckel.
   *[other] Schepper! { $names } beißen in den Deckel.
} { $left ->
    [0] Er zerfällt.
    [one] Einen Biss hält er noch aus.
   *[other] { $left } Bisse hält er noch aus.
}
    .brief = { $left ->
        [0] Deckel kaputt.
       *[other] Deckelbiss, { $left } übrig.
    }
cheese-bite-missed = { $count ->
    [one] { $names } schnappt daneben.
   *[other] { $names } schnappen daneben.
}
    .brief = Kein Biss von { $names }.

cheese-refuse-over = Diese Runde ist vorbei. Sag „Neustart“ für die nächste.
cheese-refuse-edge = Das liegt außerhalb der Stadt. Du stehst in { $square }, und beide reichen nur von 1 bis { $size }.
cheese-refuse-occupied = Da ist schon { $obstacle }: { $place }. Mit „Ausgänge“ hörst du, was frei ist.
cheese-refuse-far = Das ist { $distance } Felder weg, und ein Zug geht höchstens { $most } Felder weit.
cheese-refuse-in-the-way = { $obstacle } ist im Weg, und außen herum sind es mehr als { $most } Schritte.
cheese-refuse-hemmed-in = Der Weg ist versperrt. Sag „Ausgänge“, oder kümmere dich um die Ratten.
cheese-refuse-at-cheese = Du stehst schon neben dem Käse. Sag „eintüten“.
cheese-refuse-there = Da stehst du schon. Sag „warten“, um zu bleiben.
cheese-refuse-full = Für { $item } hast du keinen Platz mehr. Verbrauch erst etwas.
cheese-refuse-fetch = Du hast { FORM($item, "none") }. Nachschub: { $place }.
cheese-refuse-none-left = Du hast { FORM($item, "none") }, und die Stadt auch nicht. Mit „Inventar“ hörst du, was dir bleibt.
cheese-refuse-classic = Im klassischen Modus gibt es { FORM($item, "none") }. Versuch „werfen“ oder „Deckel“.
cheese-refuse-lid-up = Dein Deckel ist schon oben. Greif an, oder zieh weiter.
cheese-refuse-bag = Zum Eintüten muss ein Käse neben dir liegen. Der nächste: { $place }.
cheese-refuse-range = { $names } ist { $distance } Felder weg, und { $item ->
    [baguette] das Baguette reicht
    [mint] Pfefferminz weht
   *[kitty] ein Kätzchen fliegt
} nur { $range ->
    [one] ein Feld
   *[other] { $range } Felder
} weit. Geh näher heran, oder warte.
cheese-no-supply = In der Stadt findest du { FORM($item, "none") }. Mit „Inventar“ hörst du, was du hast.
cheese-no-such-rat = { $names } ist nicht in der Stadt. Mit „Ratten“ hörst du, wer da ist.
cheese-none-such = { $sort ->
        [rat] So eine Ratte gibt es nicht. „Ratten“ nennt alle.
        [cheese] So einen Käse gibt es nicht. „Käse“ nennt alle.
       *[supply] Solche Vorräte gibt es nicht. „Vorräte“ nennt alle.
    }
cheese-no-rats = Keine Ratte weit und breit. Auf zum Käse!
cheese-offer-walk = Hingehen?

cheese-choice-go = geh { FORM($goal, "to") }
cheese-choice-move = zieh { $place }
cheese-choice-bag = eintüten
cheese-choice-throw = werfen
cheese-choice-throw-at = wirf auf { $name }
cheese-choice-plug = Stöpsel
cheese-choice-shield = Deckel
cheese-choice-swing = zuschlagen
cheese-choice-spray = sprühen
cheese-choice-flee = fliehen
cheese-choice-wait = warten
cheese-choice-restock = auffüllen
cheese-choice-scan = Umgebung

cheese-status = Zug { $turn }, { $square }: { $health ->
    [one] ein Lebenspunkt
   *[other] { $health } Lebenspunkte
}, noch { $cheese ->
    [one] ein Käse
   *[other] { $cheese } Käse
} einzutüten.
cheese-lid-is-up = Dein Deckel ist oben.
cheese-plugs-are-in = Deine Nasenstöpsel sind drin.
cheese-inventory = Im Gepäck: { $amounts }.
cheese-inventory-empty = Du trägst nichts als eine leichte Käsenote. Mit „Vorräte“ hörst du, was herumliegt.
cheese-goal = Tüte jeden Käse der Stadt ein: Stell dich daneben und sag „eintüten“. { $cheese ->
    [one] Einer ist noch übrig
   *[other] { $cheese } sind noch übrig
}, und die Aktivisten bringen vielleicht mehr.
cheese-map = Norden ist oben, und { $square } ist dein Feld. Um die Karte zu hören, sag „Umgebung“, „Häuser“, oder Reihe oder Spalte mit einer Zahl.
cheese-no-houses = Es gibt keine Häuser, nur freies Feld.
cheese-scan-leaves-out = { $landmarks ->
        [yes] Für mehr scanne Ratten, Käse, Vorräte, Häuser oder Wahrzeichen.
       *[no] Für mehr scanne Ratten, Käse, Vorräte oder Häuser.
    }
cheese-ahead = { $direction }: { $clear ->
    [0] { $obstacle }, direkt neben dir
    [one] ein freies Feld, dann { $obstacle }
   *[other] { $clear } freie Felder, dann { $obstacle }
}.
cheese-exits = In gerader Linie schaffst du höchstens { $legs }.
cheese-exits-all = In alle acht Richtungen sind volle { $most } Felder frei.
cheese-exits-none = Du sitzt fest. Kämpf dich frei: Mit „Optionen“ hörst du, wie.
cheese-row = { $count ->
    [0] Reihe { $number } ist leer.
   *[other] Reihe { $number }, nach Spalten: { $things }.
}
cheese-column = { $count ->
    [0] Spalte { $number } ist leer.
   *[other] Spalte { $number }, nach Reihen: { $things }.
}
cheese-run = { $length ->
    [1] bei { $from } { $thing }
   *[other] von { $from } bis { $to } { $thing }
}
cheese-on-square = { $thing }: { $place }.
cheese-preview = { $count ->
    [0] { $place }: sicher.
   *[other] { $place }: in Bissweite von { $names }.
}
cheese-preview-smell = { $count ->
    [0] { $place }: im Mief.
   *[other] { $place }: in Bissweite von { $names }, im Mief.
}
cheese-preview-beside = { $count ->
    [0] { $place }: neben dem Käse, im Mief.
   *[other] { $place }: in Bissweite von { $names }, neben dem Käse, im Mief.
}
cheese-about-to-bite = Nach deiner Aktion droht ein Biss von { $names }.
cheese-threats = { $count ->
    [0] Bleibst du im nächsten Zug hier, erreicht dich keine Ratte.
    [one] Bleibst du im nächsten Zug hier, kann dich { $names } erreichen.
   *[other] Bleibst du im nächsten Zug hier, können dich { $names } erreichen.
}
cheese-threat-smell = Der Mief reicht bis auf dieses Feld.
cheese-all-safe = Jeder Zug ist sicher.
cheese-safe-moves = { $staying ->
    [yes] Stehenbleiben ist sicher.
   *[no] Stehenbleiben ist nicht sicher.
} { $count ->
    [0] Kein Zug ist sicher, und so riskierst du am wenigsten.
    [one] Es gibt ein sicheres Feld.
   *[other] Von { $count } sicheren Feldern liegen diese dem Käse am nächsten.
}
cheese-odds-rat = { $rat } beißt zu { $bite } Prozent, und ein Kätzchen trifft zu { $kitty } Prozent.
cheese-odds-baguette = Das Baguette trifft jede Ratte neben dir zu { $chance } Prozent.
cheese-odds-cheese = { $plugged ->
    [yes] Mit Nasenstöpseln betäubt der Mief zu { $stun } Prozent.
   *[no] Der Mief betäubt zu { $stun } Prozent.
} Ein Beutel hält zu { $seal } Prozent.

cheese-about-town = Die Stadt misst { $size } mal { $size } Felder. Spalten zählen von Westen, Reihen von Norden.
cheese-about-cheese = Limburger in Sofagröße. Endet dein Zug höchstens 2 Felder entfernt, kann dich der Mief des Grauens betäuben.
cheese-about-rats = Übergroße Ratten ziehen 2 Felder und beherrschen den Biss des Großen Aua. Schlauköpfe jagen dich. Schussel bewachen Käse, aber manche stellen sich nur dumm.
cheese-about-rat = { $smart ->
    [yes] Diese Ratte liest den Wirtschaftsteil und findet dich überall.
   *[no] Diese Ratte verliert wohl gerade einen Streit mit ihrem Schwanz. Im Umkreis von 3 Feldern greift sie an.
}
cheese-wits = { $smart ->
        [yes] { $name } ist ein Schlaukopf.
       *[no] { $name } wirkt wie ein Schussel, aber manche tun nur so.
    }
cheese-about-bag = Ein Riesenfrischebeutel verschließt einen Käse neben dir in 7 von 10 Fällen, sonst reißt er. Sag „eintüten“.
cheese-about-kitty = Ein Knallkätzchen fliegt 3 Felder weit, auch über Häuser. Einen Schlaukopf erwischt es jedes zweite Mal, einen Schussel in 8 von 10 Fällen. Es hat danach noch sechs Leben. Sag „werfen“.
cheese-about-plug = Lavendel-Nasenstöpsel senken die Gefahr einer Betäubung von 65 auf 30 Prozent, nur für deinen nächsten Zug. Sag „Stöpsel“.
cheese-about-lid = Der Mülltonnendeckelschild senkt die Bisschance eines Schlaukopfs von 85 auf 15 Prozent und zerfällt nach 3 Bissen. { $lasting ->
    [yes] Einmal oben, bleibt er oben.
   *[no] Er bleibt einen Zug lang oben.
} Sag „Deckel“.
cheese-about-baguette = Das Baguette der Gerechtigkeit ist drei Wochen alt. Es schlägt einmal zu, nach allen Ratten neben dir, und trifft jede in 3 von 4 Fällen, ob schlau oder nicht. Sag „zuschlagen“.
cheese-about-mint = Pfefferminznebel wirkt immer. Jede Ratte im Umkreis von 2 Feldern vergisst das Beißen und flieht zwei Züge lang. Und er steigt zu Kopf: Ein Schlaukopf wird nie wieder schlau. Sag „sprühen“.

cheese-help-move = Zieh bis zu { $most } Felder, etwa „2 Nord, 1 Ost“. Oder sag „vorrücken“, um zum Käse zu gehen, „auffüllen“, „fliehen“ oder „warten“. Oder nur Zahlen: erst die Weite, dann eine Taste des Ziffernblocks; 28 ist also 2 Nord.
cheese-help-act = Benutze eine Sache, oder zieh einfach weiter. { $extras ->
    [yes] Zum Angriff: eintüten, werfen und zuschlagen. Zur Abwehr: Stöpsel, Deckel und sprühen.
   *[no] Zum Angriff: eintüten und werfen. Zur Abwehr: Stöpsel und Deckel.
} Dann beißt jede Ratte neben dir.
cheese-help-ask = Fragen kostet nichts: Umgebung, Ratten, Käse, Vorräte, Häuser, Gefahr, sichere Felder, Chancen, „Reihe 5“ oder „schau nach Norden“.
cheese-nudge-rats = Denk zuerst an die Ratten. Mit „Gefahr“ hörst du, wer dich erreichen kann.
cheese-nudge-cheese = Der Käse tütet sich nicht von selbst ein. Geh zu ihm.
cheese-nudge-kit = Deine Taschen sind verdächtig leicht. Sag „Inventar“, dann „Vorräte“.
cheese-nudge-time = Stehenbleiben ist keine Schande.
cheese-nudge-nose = Deine Nase hat Besseres verdient.
cheese-nudge-upgrade = Jedes Geschenk taugt. Überleg, was zuletzt schiefging.
cheese-hint-bag = Der Käse ist in Beutelreichweite.
cheese-hint-throw = Eine Ratte ist höchstens { $range } Felder weg, und ein Kätzchen scharrt schon mit den Pfoten.
cheese-hint-plug = Dein nächster Zug kann neben dem Käse enden, also denk jetzt an deine Nase.
cheese-hint-shield = Ein erhobener Deckel hält die meisten Bisse eines Schlaukopfs ab.
cheese-hint-swing = Im Nahkampf trifft das Baguette besser als ein Kätzchen.
cheese-hint-spray = Pfefferminz würde die nächsten Ratten verjagen und ihnen den Verstand vernebeln.
cheese-hint-dodge = Bleib 4 oder 5 Felder vor einem Schlaukopf stehen. Dann läuft er in Wurfweite, erreicht dich aber nicht.
cheese-hint-lure = Kämpf nie im Mief. Geh hinaus und lass die Ratte kommen.
cheese-hint-duel = Bleib 2 Felder oder mehr von der Stelle weg, wo der König landet. Gleich nach dem Sprung kann er weder ausweichen noch seinen Käse hüten.
cheese-hint-tongs = Deine Grillzange reicht 3 Felder weit, der Mief nur 2.
cheese-hint-tiptoe = Ein Zug über 2 Felder ist lautlos, also bleiben die Wachen, wo sie sind.
cheese-hint-air = Geh aus dem Mief, stöpsle die Nase zu, und flitz zurück.
cheese-hint-pick = Bist du angeschlagen, nimm etwas, das dich schützt. Sonst hol mehr aus deinen Kätzchen heraus.
cheese-hint-fetch = Dir ist etwas Wichtiges ausgegangen, und in der Stadt gibt es mehr davon.
cheese-hint-approach = Geh zum nächsten Käse.
cheese-hint-wait = Du stehst gut, also lass diesen Schritt aus.
cheese-hint-answer = Mein Vorschlag: { $command }. Soll ich?

cheese-teach-turn = Du ziehst bis zu 3 Felder, dann ziehen die Ratten. Du benutzt eine Sache, dann beißen sie. Sag Züge so: 2 Nord, 1 Ost. Fragen kostet nichts: „Was sind Stöpsel?“
cheese-teach-act = Benutz eine Sache, oder zieh weiter.
cheese-teach-stun = Die Betäubung kostet nur deine Aktion.
cheese-teach-bag = „Eintüten“ verpackt ihn.
cheese-teach-kitty = „Werfen“ schickt ein Knallkätzchen los.
cheese-teach-plug = „Stöpsel“ schützen deine Nase für einen Zug.
cheese-teach-lid = { $lasting ->
    [yes] „Deckel“ wehrt Schlauköpfe ab.
   *[no] „Deckel“ wehrt Schlauköpfe einen Zug lang ab.
}
cheese-teach-baguette = „Zuschlagen“ verbraucht dein Baguette.
cheese-teach-mint = „Sprühen“ vertreibt Ratten mit Pfefferminz, einmal.

cheese-offer = Machst du das?
cheese-foresee-bites = Vorher droht ein Biss von { $names }.
cheese-foresee-walk = Bei Gefahr hältst du an. Der Weg beginnt so.
cheese-foresee-linger = Die Ratten ziehen jedes Mal, und bei Gefahr endet das Warten.
cheese-foresee-pass = Das beendet den Zug, ohne etwas zu verbrauchen.
cheese-foresee-bag = Ein Beutel hält zu { $chance } Prozent. Danach hättest du noch { $left ->
        [one] einen
       *[other] { $left }
    }.
cheese-foresee-kitty = Ein Kätzchen erwischt { $name } zu { $chance } Prozent. Danach hättest du noch { $left ->
        [one] eins
       *[other] { $left }
    }.
cheese-foresee-plug = Mit Stöpseln betäubt der Mief im nächsten Zug nur zu { $chance } Prozent. Danach hättest du noch { $left ->
        [one] ein
       *[other] { $left }
    } Paar.
cheese-foresee-lid = Das kostet deine Aktion, und ein Schlaukopf trifft nur noch zu { $chance } Prozent.
cheese-foresee-baguette = Das kostet dein Baguette und trifft jede Ratte neben dir zu { $chance } Prozent.
cheese-foresee-mint = Das kostet dein Pfefferminz, und jede Ratte im Umkreis von 2 Feldern flieht.

cheese-noun-stun = Betäubung
cheese-term-stun = Betäubt der Mief dich, verlierst du die Aktion dieses Zugs, und Ratten neben dir beißen trotzdem. Danach kannst du wieder ziehen.
cheese-noun-health = Lebenspunkte
cheese-term-health = Du beginnst mit 5 Lebenspunkten, und jeder Biss kostet einen. Bei null hast du verloren. Nur in der Kampagne gibt es welche zurück.
cheese-noun-turn = Zug
cheese-term-turn = In jedem Zug gehst erst du, dann die Ratten. Dann benutzt du eine Sache, und Ratten neben dir beißen.
cheese-noun-par = Vorgabe
cheese-term-par = Hier gibt es keine Vorgabe. Es zählen deine Züge: je weniger, desto besser.
cheese-noun-activists = Aktivisten
cheese-term-activists = Niemand hat sie gesehen oder weiß, was sie wollen. Ab und zu legen sie noch einen Käse ab.

cheese-glance-health = Leben { $count }
cheese-glance-cheese = Noch { $count } Käse
cheese-glance-turn = Zug { $count }

cheese-easy-lesson-1 = Jeden Ort nenne ich in Schritten von dir aus, und Fragen kostet nie einen Zug. Hör dich um. Sag „Ratten“.
cheese-easy-lesson-2 = Waldo bewacht diesen Käse, also nimm den anderen. Zuerst ziehst du, bis zu 3 Felder weit. Sag „2 Nord, 1 Ost“.
cheese-easy-lesson-3 = Die Ratten haben gezogen, und du darfst eine Sache benutzen. Ein erhobener Deckel hält Schlauköpfe ab. Sag „Deckel“.
cheese-easy-lesson-4 = Felder zählen musst du nicht. Ein Weg dauert so viele Züge wie nötig und stoppt bei Gefahr. Sag „geh zum Käse“.
cheese-easy-lesson-5 = Ein Knallkätzchen erreicht jede Ratte im Umkreis von 3 Feldern. Sag „werfen“.
cheese-easy-lesson-6 = Jede Option hat eine Nummer, das geht schneller. Zum Weitergehen sag „1“.
cheese-easy-lesson-7 = Noch ein Schritt, und der Mief kann dich betäuben. Nasenstöpsel schützen dich im nächsten Zug. Sag „Stöpsel“.
cheese-easy-lesson-8 = Jetzt Nase zu und durch. Sag „geh zum Käse“.
cheese-easy-lesson-9 = Du stehst neben dem Käse, und zwar aufrecht. Sag „eintüten“.

cheese-quip-eat = Eher würdest du die Mülltonne essen. Die Mülltonne sieht das genauso.
    .or1 = Ein Bissen davon, und nicht mal die Ratten wollen dich noch.
cheese-quip-smell = Alte Socken, Ebbe und im Abgang ein Hauch von Reue.
cheese-quip-listen = Krallen auf Kopfsteinpflaster, und irgendwo kichert ein Aktivist. Mit „Umgebung“ hörst du, wo alles ist.
cheese-quip-talk = Die Ratten verhandeln nicht. Sie haben eine Rechtsschutzversicherung.
cheese-quip-pet = Die Kätzchen schnurren, und ticken. Die Ratten verbitten sich das.
cheese-quip-open = Jede Tür der Stadt ist zu, mit einem nassen Handtuch davor.
cheese-quip-climb = Du bist bei der Stadtreinigung, nicht beim Zirkus. Geh außen herum.
cheese-quip-punch = Mit bloßen Händen? Sag „werfen“, dafür gibt es Kätzchen.
cheese-quip-push = Als würdest du ein warmes Sofa schieben. Nichts rührt sich, und jetzt riechen deine Hände.
cheese-quip-drop = Behalt es lieber. Hier wird der Müll getrennt.
cheese-quip-hide = Sie würden dich riechen. Sag „fliehen“ oder „Deckel“.
cheese-quip-scream = Du schreist, und danach musst du einatmen. Ein Fehler.
cheese-quip-dance = Du tanzt ein bisschen. Eine Ratte hält ein Schild mit einer 4 hoch.
cheese-quip-xyzzy = Eine hohle Stimme sagt: Alles Käse.
