### Deutsch. Von einem Sprachmodell geschrieben (model-written).
### Klammern stehen auch im Wort: geh[e|en] ergibt geh, gehe und gehen. Ein trennbares Verb braucht
### die Form mit Lücke (heb ... auf) und die zusammengeschriebene (aufheben, aufzuheben).

verb-go = geh, geh(e|en|n|t|st), lauf[e|en|t], renn[e|en], komm[e|en], betritt, betret(e|en), beweg[e|en], begib, begeb(e|en), besuch[e|en], spazier[e|en], marschier[e|en], wander[e|n], eil[e|en], flitz[e|en], hüpf[e|en], humpel[n], latsch[e|en],
    steig[e|en], folg[e|en], verlass[e|en], durchquer[e|en], erkund(e|en), navigier[e|en], wechs(le|el|eln), kehr[e|en], tritt ... ein, (ein|vor|hin|rein|hinein|rüber|hinüber|weiter|los)[zu](gehen|laufen|treten|rennen),
    (mach|mache|machen) ... auf Weg, auf Weg machen, (bring|bringe|bringen|führ|führe|führen) [Sie] (mich|uns), (auf|los|ab) gehts, bieg[e|en], abbiegen, kriech[e|en],
    krabbel[n], husch[e|en], sprint(e|en), jogg[e|en], saus[e|en], düs[e|en], stapf[e|en], schlender[e|n], trab[e|en], tapp[e|en], hetz[e|en], stürm[e|en], beeil[e|en], ansteuern, steuer[e|n],
    zu(gehen|laufen|rennen|steuern|bewegen), aufsuchen, (such|suche) ... auf, (ran|heran)[zu]gehen, näher (an|ans|zu|zum|zur), (mich|uns) ... (bringen|führen|lotsen|leiten), führ[e|en],
    gelang(e|en), (schau|guck) ... vorbei, auf (dem|den) Weg, nichts wie (hin|ab|rein), (verlass|verlasse|verlassen) [Sie] (Zimmer|Raum), tritt, treten, wende dich
    .back = zurück[zu](gehen|kehren|laufen|rennen), umkehren, umdrehen, (kehr|kehre|kehren|dreh|drehe|drehen) ... um
verb-take = nimm, nehm[e|en|t], nimmst, hol[e|en], greif[e|en], ergreif[e|en], schnapp[e|en], heb[e|en], sammel[n], sammle, (mit|auf)[zu]nehmen, auf[zu](heben|sammeln|lesen|klauben), ein[zu]sammeln, hochheben, hochnehmen,
    (heb|hebe|heben|hebst|hebt|klaub|klaube|lies|sammel|sammle|sammeln|nimm|nehm|nehme|nehmen) ... auf, (heb|hebe|heben|nimm|nehme) ... hoch, (nimm|nehm|nehme|nehmen|nimmst) ... (mit|an mich|an dich|an sich), (sammel|sammle|sammeln) ... ein,
    (gib|gebt|geben Sie|reich|bring) mir, her mit, besorg[e|en], an (mich|dich|sich) nehmen, nim, mitnehm, aufheb, grabsch[e|en], krall[e|en], angel[n], angle,
    (greif|greife|schnapp|schnappe) ... nach, her damit, (will|möchte|hätte) ... haben, hätte [gern|gerne], (vergiss|vergesst|vergessen Sie) ... nicht [mitzunehmen], vergiss nicht ... (mitzunehmen|einzustecken|anzuziehen|aufzuheben), nicht vergessen

verb-look = umsehen, l, u, schau[e|en], guck[e|en], kuck[e|en], sieh, seh(e|en), lueg, um[zu](sehen|schauen|gucken), (schau|schaue|schauen|sieh|seh|sehe|sehen|guck|gucke|gucken|kuck|blick) ... (um|herum|umher), Umgebung, Standort, Beschreibung, Raumbeschreibung,
    wo (bin|sind|stehe|steh|befinde|befinden) (ich|wir), wo ich ... (bin|stehe), (in welchem|welcher|welches) (Raum|Zimmer) [bin ich|ist das|sind wir], was (sehe|seh|sieht) (ich|man), was (ist|liegt|gibts|gibt es) [denn] [alles] hier, was (gibts|gibt es) ... zu sehen, was (kann|können) ... sehen,
    wie (sieht|siehts|schaut|schauts) ... aus, (beschreib|beschreibe|beschreiben|untersuche|untersuch|betrachte) [Sie] [mir] [mal|bitte] (Raum|Zimmer|Umgebung|Ort), (Raum|Zimmer|Umgebung) (beschreiben|ansehen|anschauen|untersuchen), wer ist hier,
    rumschauen, rumgucken, herumschauen, (blick|blicke) ... um, was (siehst|sieht) (du|Sarah), wo (bist du|ist Sarah), was ist (das für|um mich),
    was (befindet sich|ist|liegt|gibt es|gibts) (im|in) (Raum|Zimmer), was (ist|liegt|steht) ... (herum|rum), orientier[e|en], Orientierung
verb-examine = untersuche, untersuch[en], x, betracht(e|en), beschreib[e|en], inspizier[e|en], begutacht(e|en), muster[e|n], lies, les(e|en), an[zu](sehen|schauen|gucken), schau[e|en], guck[e|en], sieh,
    (schau|schaue|schauen|sieh|seh|sehe|sehen|guck|gucke|gucken|kuck) ... an, erzähl[e] ... (über|von|vom), was (ist|sind), wer ist, wo (ist|sind|liegt|liegen|steckt|finde ich), wie (komme|komm|kommt) (ich|man),
    zeig[e|en], wozu (dient|dienen), wofür (ist|sind), wie (benutze|benutzt) (ich|man), Hilfe, Hilfe (zu|zum|zur|mit|bei),
    wie weit (ist|ist es bis)
verb-exits = Ausgänge, Türen, Wege, Richtungen, Nachbarräume, (wohin|wo) (kann|können|könnte|darf) (ich|man|wir), (wohin|wo) (geht es|gehts), (wohin|wo) (kann|können|könnte) ... (gehen|hingehen|hin|lang|laufen), welche (Ausgänge|Türen|Wege|Richtungen|Richtung), wo sind (Ausgänge|Türen), wohin,
    welche (Räume|Zimmer) ... (nebenan|angrenzend|erreichen|gehen), in welche Richtung[en], wo (ist|gibt es|gibts) (Ausgang|Ausgänge|Türen), wo (komme|komm) ich ... (hin|weiter|raus)
verb-threats = Gefahr, Gefahren, Bedrohung, Bedrohungen
verb-options = Optionen, Möglichkeiten, Auswahl, Aktionen, Auswahlmöglichkeiten, was (kann|könnte|können|darf) (ich|man|wir) ... (tun|machen), was ich ... (tun|machen) kann, welche (Optionen|Möglichkeiten|Aktionen), was sind (Optionen|Möglichkeiten), was geht
verb-inventory = Inventar, i, inv, Inventur, Gepäck, Ausrüstung, Gegenstände, Taschen, Tascheninhalt, was (trage|trag|halte|besitze) ich, was (habe|hab|haben) (ich|wir), was ich ... (habe|hab|trage|halte|dabeihabe), (habe|hab|trage) ich ... (dabei|bei mir|in Hand|in Händen),
    was ist in (Tasche|Taschen|Inventar|Hand|Händen), meine Sachen, welche (Sachen|Dinge|Gegenstände) (habe|hab|trage) ich, (schau|sieh|guck) ... (Inventar|Taschen), (öffne|prüfe) Inventar, Inventar (öffnen|prüfen|ansehen|anschauen),
    was ... (dabei|bei mir|eingesammelt|gesammelt|mitgenommen|eingesteckt), was (hat|trägt) Sarah, was (hast|trägst) du, (Taschen|Rucksack) (leeren|prüfen|checken|durchsuchen),
    Inventar (sehen|zeigen|hören), (hab|habe) ich noch
verb-status = Status, Punkte, Punktestand, Punktzahl, Stand, Zwischenstand, Spielstand, Fortschritt, Statistik,
    wie (steht es|stehts|läuft es|läufts|stehe ich|steh ich|schlage ich mich|weit bin ich), wie (geht es|gehts) mir,
    (wie|was) ist (Stand|Status|Spielstand|Punktestand|Lage), (wie viele|wie viel|wieviele|wieviel) (Züge|Punkte|Schritte|Runden),
    wie (gut|weit) bin ich, wie (sieht es|siehts) ... Punkten aus, Zwischenbilanz, Zustand,
    (welche|wie viele) (Sachen|Dinge|Gegenstände|Teile) fehlen, was (bleibt|ist [noch] übrig), wie [gut] war ich,
    wie (habe|hab) ich (abgeschnitten|mich geschlagen)
verb-goal = Ziel, Aufgabe, Mission, Auftrag, Spielziel, was ist [denn|eigentlich|hier|nochmal] (Ziel|Aufgabe|Mission|Auftrag|Sinn), (worum|um was) (geht es|gehts), wie (gewinne|gewinn|gewinnt) (ich|man), wie (kann|können) ... gewinnen, warum bin ich hier, was (brauche|brauch) ich, was fehlt, was (muss|soll) ich ... (erreichen|finden|sammeln|schaffen),
    Handlung, worum geht es
verb-hint = Tipp, Tipps, Tip, Hinweis, Rat, Ratschlag, Vorschlag, Lösung, Denkanstoß, was (nun|jetzt), (und|wohin) (nun|jetzt), was (soll|sollte|muss|sollen) (ich|wir), was (mache|mach|tue|tu) ich, was tun, wie (geht es|gehts) ... weiter, wie weiter, (wohin|wo) (soll|muss) ich,
    (gib|geben Sie) mir ... (Tipp|Tip|Hinweis|Rat), (weiß|komme|komm) ... nicht [mehr] weiter, (stecke|steck|hänge|häng|sitze) ... fest, keine (Ahnung|Idee), keinen Plan, weiß nicht [mehr], was (schlägst|empfiehlst|würdest|rätst) du, ratlos, verlaufen, verirrt,
    was ... (machen|tun) (soll|muss), (habe|hab) mich (verlaufen|verirrt), (komme|komm) nicht (klar|voran), Hilfestellung, Idee, überfordert, planlos, was (muss|soll) ... tun,
    ich weiß [es] nicht [mehr] [weiter], finde (ihn|es|sie) [einfach] nicht, finde nichts, beste Frage, was soll ich fragen, Strategie,
    beste (Strategie|Taktik), ich finde (ihn|es|sie) [einfach] nicht, ich finde nichts, (komme|komm) nicht weiter, (stecke|hänge) fest,
    (ich kann|kann) (ihn|es|sie|Schuh) [einfach] nicht finden, [ich] finde Schuh [einfach] nicht
verb-help = Hilfe, h, ?, hilf, helfen, helft, Anleitung, Spielanleitung, Regeln, Spielregeln, Erklärung, erklär[e|en], Info, verwirrt, help, wie (spielt|spiele|spiel) (man|ich), wie (geht|funktioniert) (das|es|dieses|Spiel), (verstehe|versteh|kapiere|kapier|check|blicke|blick) ... (nicht|nichts|nix|Bahnhof),
    (kenne|kenn) mich nicht aus, was (kann|darf) (ich|man) ... (sagen|eingeben|tippen|schreiben|fragen), welche (Befehle|Kommandos), was kannst du,
    Hilfe (zu|zum|zur|mit|bei)
    .building = (Hilfe|Infos) [zu|zum|zur|mit|bei|beim|für] (Häuser|Häusern|Haus|Bauen|Hausbau),
        (erklär|erkläre) [mir] (Häuser|Häusern|Haus|Bauen|Hausbau),
        wie (funktioniert|funktionieren|geht) (Häuser|Häusern|Haus|Bauen|Hausbau), wie baue ich Haus
    .dailies = (Hilfe|Infos) [zu|zum|zur|mit|bei|beim|für] (Tagesaufgabe|Serie|Teilen),
        (erklär|erkläre) [mir] (Tagesaufgabe|Serie|Teilen), wie (funktioniert|funktionieren|geht) (Tagesaufgabe|Serie|Teilen),
        was ist Tagesaufgabe
    .scoring = (Hilfe|Infos) [zu|zum|zur|mit|bei|beim|für] (Punkte|Punkten|Wertung|Rekorde),
        (erklär|erkläre) [mir] (Punkte|Punkten|Wertung|Rekorde), wie (funktioniert|funktionieren|geht) (Punkte|Punkten|Wertung|Rekorde),
        wie wird gewertet
    .hints = (Hilfe|Infos) [zu|zum|zur|mit|bei|beim|für] (Tipp|Tipps), (erklär|erkläre) [mir] (Tipp|Tipps),
        wie (funktioniert|funktionieren|geht) (Tipp|Tipps)
    .accessibility = (Hilfe|Infos) [zu|zum|zur|mit|bei|beim|für] (Einstellungen|Stimme|Stimmen|Screenreader|Tasten|Ton|Geräusche),
        (erklär|erkläre) [mir] (Einstellungen|Stimme|Stimmen|Screenreader|Tasten|Ton),
        wie (funktioniert|funktionieren|geht) (Einstellungen|Stimme|Stimmen|Screenreader|Tasten|Ton|Geräusche), ich bin blind,
        muss ich sehen, barrierefrei
    .saving = (Hilfe|Infos) [zu|zum|zur|mit|bei|beim|für] (Speichern|Laden|Spielstände|Sicherung),
        (erklär|erkläre) [mir] (Speichern|Laden|Spielstände|Sicherung),
        wie (funktioniert|funktionieren|geht) (Speichern|Laden|Spielstände|Sicherung), wie (speichere|lade) ich
    .differences = (Hilfe|Infos) [zu|zum|zur|mit|bei|beim|für] (Modi|Spiele|Spielen), (erklär|erkläre) [mir] (Modi|Spiele|Spielen),
        wie (funktioniert|funktionieren|geht) (Modi|Spiele|Spielen), Unterschied, Unterschiede, (wie|worin) unterscheiden sich,
        vergleich[e] [Spiele|Modi], was für (Spiel|Spiele), (Unterschied|Unterschiede) zwischen [Spielen|Modi|ihnen]
    .easiest = am (leichtesten|einfachsten), (leichteste|einfachste)[s|r|n], welches ... (empfiehlst|empfehlen|anfangen|zuerst),
        empfiehl mir Spiel, für (Anfänger|Einsteiger|Kinder), womit ... (anfangen|an)
    .hardest = am (schwersten|schwierigsten|gruseligsten), (schwerste|schwierigste|gruseligste)[s|r|n], wie (schwer|schwierig|gruselig),
        ist (es|das|Spiel) (schwer|gruselig)
    .too-hard = (zu|so|echt) (schwer|schwierig|kompliziert), ist unmöglich,
        (mach es|etwas|was|geht es) (leichter|einfacher|Leichteres|Einfacheres), verliere (immer|ständig|dauernd), schaffe das nicht
    .too-easy = zu (leicht|einfach), (mach es|etwas|was|geht es) (schwerer|schwieriger|Schwereres), mir ist langweilig
    .length = wie lange (dauert|dauern|geht|braucht), (kürzeste|längste)[s], am (kürzesten|längsten)
    .credits = Impressum, Credits, wer hat ... (gemacht|geschrieben|entwickelt|programmiert|erfunden|gebaut), von wem (ist|stammt),
        wer bist du, wer steckt (dahinter|hinter), Lizenz
    .so-far = was ist bisher (passiert|geschehen), wo (war ich|waren wir) [stehen geblieben],
        fass[e] ... zusammen
verb-map = Karte, m, Plan, Grundriss, Lageplan, Übersicht, (schau|sieh|guck|öffne|lies|zeichne) ... (Karte|Grundriss),
    (Karte|Grundriss) (öffnen|ansehen|anschauen|lesen), (Karte|Grundriss|Plan) (sehen|zeigen|anzeigen|hören|vorlesen),
    welche (Räume|Zimmer) gibt es
verb-wait = warte, wart[en|et], z, ab[zu]warten, (warte|wart|warten) ... ab, bleib[e|en], (bleib|bleibe|bleiben) ... (stehen|hier), (stehen|hier) bleiben, stehenbleiben, nichts (tun|machen), (tu|tue|mach|mache) nichts, ausruhen, verharr(e|en), innehalten,
    (tu|tue|mach|mache|machen|tun) (ich|wir|mal|einfach|erstmal|jetzt|lieber|gar) (nichts|nix),
    (tu|tue|mach|mache) [in] (Zug|Runde) (nichts|nix), (tu|mach) nix, nix (tun|machen), gar nichts (tun|machen),
    (diesen|einen) Zug (überspringen|auslassen|beenden), (diese|eine) Runde (überspringen|auslassen)

verb-yes = ja, j, jo, jep, jup, jawohl, jaja, klar, na klar, sicher, ok, okay, gern, gerne, genau, richtig, stimmt, natürlich, einverstanden, in Ordnung, gut, passt, unbedingt, auf jeden Fall, (mach|tu) (das|es), bitte, warum nicht, freilich, los, meinetwegen, von mir aus, yes
verb-no = nein, n, nee, ne, nö, nein danke, (lieber|besser|doch|noch|jetzt|bloß) nicht, abbrechen, Abbruch, vergiss es, lass (es|das) [sein], (auf keinen|keinen) Fall, niemals, egal
verb-next = nächster, nächstes, mehr
verb-continue = fortsetzen, weiter, fortfahren, weiterspielen, weitermachen, mach weiter, weiterbauen, (Runde|Spiel) fortsetzen
verb-hush = stopp, stop, halt, Ruhe, still, psst, pst, sei (still|ruhig), schweig, genug, hör auf zu reden, halt (Mund|Klappe)
verb-again = nochmal, g, noch (mal|einmal), nochmals, erneut, (mach|mache|tu|versuch|versuche|probier) [das|es] (nochmal|noch mal|noch einmal), (nochmal|noch mal|noch einmal) (versuchen|machen|probieren), dasselbe, das Gleiche, (Befehl|Aktion|Zug) wiederholen, wiederhole [letzten|letzte] (Befehl|Aktion|Zug)
verb-undo = rückgängig, undo, ups, hoppla, (mach|mache|machen) ... rückgängig, rückgängig machen, zurück[zu]nehmen, (nimm|nehm|nehme|nehmen) ... zurück, Zug zurück, widerruf[e|en], zurückspulen, (das|so) (wollte|meinte) ich nicht, war (Versehen|Fehler), [einen] (Schritt|Befehl|Zug|Aktion) (rückgängig|zurücknehmen),
    (letzten|letzte) (Schritt|Befehl|Zug|Aktion) (zurück|rückgängig|zurücknehmen|widerrufen) [machen], Kommando zurück, vertippt,
    (mach|mache|machen|nimm|nehme) (letzten|letzte) (Zug|Schritt|Befehl|Aktion|Eingabe) (rückgängig|zurück),
    (mach|mache) (Zug|Schritt|Befehl|Aktion) rückgängig, (einen|diesen) Zug (zurück|zurücknehmen|rückgängig) [machen],
    eine Runde zurück, nimm Zug zurück
verb-repeat = wiederhole, wiederhol[en], r, Wiederholung, wie bitte, was, hä, bitte was, wie war das, was war das, was (hast du|haben Sie) ... gesagt, (sag|sage|sagen|lies|lesen) ... (nochmal|noch mal|noch einmal|nochmals), (nochmal|noch mal|noch einmal) (sagen|vorlesen|hören), nicht (verstanden|gehört|mitbekommen),
    (habe|hab) ... nicht (verstanden|gehört|mitbekommen|mitgekriegt), was (sagtest du|sagten Sie|meintest du), (wiederhol|wiederhole) ... (nochmal|noch mal|noch einmal),
    (nochmal|noch mal) wiederholen, letzte[n] (Satz|Ansage|Antwort|Text) [nochmal|wiederholen]
verb-recap = was ist [gerade|eben|denn|da] (passiert|geschehen), was war (los|gerade), was (habe|hab) ich [gerade|eben] (getan|gemacht)
verb-review = Verlauf, Rückblick, vorherige (Antwort|Meldung), was war (davor|vorher)
verb-spell = buchstabiere, buchstabier[en], wie (schreibt|buchstabiert) (man|sich)

verb-play = spielen, spiel[e], neue Runde, (nochmal|noch mal|noch einmal) spielen, (noch eine|nächste) Runde, start[e|en], beginn(e|en), anfangen
verb-modes = Modi, Spielmodi, (welche|was für) [anderen] (Modi|Spielmodi|Schwierigkeitsgrade|Stufen) [gibt es], Schwierigkeitsgrade
verb-restart = Neustart, neu (starten|anfangen|beginnen), neustarten, (starte|start|starten|fang|fange|fangen|beginne) ... neu [an], [nochmal|noch mal] von (vorn|vorne) [anfangen|beginnen], (fang|fange|fangen) ... von (vorn|vorne) an, zurücksetzen, reset,
    (fang|fange|fangen|beginn|beginne|starte) ... (nochmal|noch mal|noch einmal) [von vorn|von vorne|neu] an, (nochmal|noch mal) neu [anfangen|starten], Neuanfang, Neubeginn,
    neues Spiel [starten|beginnen|anfangen], neue Partie [starten|beginnen|anfangen],
    (starte|start|beginne) (neues Spiel|neue Partie)
verb-replay = Revanche, (gleiche|gleiches|selbe|selbes|dieselbe|dasselbe) (Runde|Spiel|Startzahl) [nochmal]
verb-tutorial = Übung, Tutorial, üben, Übungsrunde, Einführung, Training, (Übung|Tutorial|Einführung) starten, starte (Übung|Tutorial)
    .off = (Übung|Tutorial|Einführung) (beenden|abbrechen|überspringen|verlassen), (beende|stopp|überspringe) (Übung|Tutorial), überspringen
verb-menu = Menü, Hauptmenü, Spielauswahl, anderes Spiel, Spiel wechseln, [geh|gehe] [zurück] (zum|ins) (Menü|Hauptmenü)
verb-pause = Pause, tschüss, tschüs, tschau, ciao, adieu, ade, baba, auf (Wiedersehen|Wiederhören|Wiederschauen),
    bis (bald|später|morgen|dann), gute Nacht, pausier[e|en], unterbrechen, später (weiterspielen|weitermachen|weiter),
    muss [jetzt] (los|weg), speichern und (beenden|aufhören), machs gut, pfiat di, tschüssi, bye, uf Widerluege, Pause machen,
    (mach|mache|machen) ... Pause, (spiele|spiel|mache|mach) (später|morgen) weiter, (genug|das wars|reicht) für heute,
    bis (zum nächsten Mal|nächstes Mal|demnächst|gleich), man (sieht|hört) sich, (das|es) reicht für heute
verb-quit = beenden, q, beende, Ende, quit, exit, aufgeben, aufhören, (gebe|geb|gib|geben) auf, (höre|hör) [jetzt] auf, Schluss, (Spiel|Programm|Runde) (beenden|verlassen|schließen|abbrechen), (beende|verlasse|verlass|schließe) (Spiel|Programm|Runde), keine Lust [mehr], (will|mag|möchte) nicht mehr [spielen|weiterspielen], mir reichts,
    (mach|mache|machen) ... Schluss, Schluss (machen|für heute), (gebe|geb|gib) ... auf, (höre|hör) ... auf zu spielen, (habe|hab) genug, (es|das) reicht, Feierabend, aussteigen,
    (Spiel|Programm) (aus|ausmachen|stoppen),
    ich (mag|will|möchte) (nicht|nimmer) [mehr] (spielen|weiterspielen|weitermachen), ich mag (nicht mehr|nimmer),
    keinen Bock [mehr]
verb-save = speichern, speicher[e], sichern, abspeichern, (speichern|speichere|speicher|sichere) [Sie] [Spiel|Spielstand|Stand|Runde|Fortschritt] [als|unter|ab], (Spiel|Spielstand|Stand|Runde|Fortschritt) (speichern|sichern|abspeichern) [als|unter]
verb-load = laden, lad[e], (lade|lad|laden) [Sie] [letzten|letztes|gespeicherte|gespeichertes] (Spiel|Spielstand|Stand), [letzten|letztes|gespeichertes] (Spiel|Spielstand|Stand) laden
verb-saves = Spielstände, Speicherstände, gespeicherte[n] Spiele
verb-delete-save = lösche Spielstand, Spielstand (löschen|entfernen), (lösch|entferne) Spielstand
verb-download-save = Spielstand herunterladen, Spielstand exportieren, exportiere Spielstand
verb-backup = Sicherung, Backup, Sicherungskopie, alles sichern, (Sicherung|Backup) (machen|erstellen|anlegen), (mach|erstelle) (Sicherung|Backup)
verb-restore = wiederherstellen, (Sicherung|Backup) (wiederherstellen|einspielen|laden|importieren)
verb-daily = Tagesaufgabe, Tagesrätsel, (tägliche|heutige) (Aufgabe|Herausforderung|Runde), (Aufgabe|Rätsel) des Tages, (spiel|spiele|starte) [die] Tagesaufgabe, Tagesaufgabe (spielen|starten)
    .yesterday = (gestrige|gestriges) (Tagesaufgabe|Tagesrätsel), (Tagesaufgabe|Tagesrätsel) von gestern
verb-share = teilen, Ergebnis (teilen|kopieren), teile [mein|das] Ergebnis, kopier[e] (das|es)
verb-scores = Rekorde, Serie, Ergebnisse, Rekord, Bestenliste, Bestzeit, Bestzeiten, Highscore, Highscores, Bestleistung

verb-language = umstellen, umschalten, sprich, sprechen, red[e|en], wechs(le|el|eln), (stell|stelle|stellen|schalt|schalte|schalten) ... um
verb-settings = Einstellungen, Einstellung, Konfiguration, Einstellungen (ändern|öffnen), öffne Einstellungen
verb-set = stell, stell(e|en), setz[e|en], schalt[e|en], änder(e|n), einstellen
    .on = aktivier[e|en], einschalten, anschalten, anmachen
    .off = deaktivier[e|en], ausschalten, abschalten, ausmachen
    .speech_off = stumm, stummschalten, keine (Stimme|Sprachausgabe), nicht mehr vorlesen
    .speech_on = sprich wieder, wieder vorlesen
    .sound_off = keine (Klänge|Töne|Geräusche), kein Ton
    .verbosity_brief = kürzer, (sag|red|rede) weniger, weniger (Text|Details|reden), fass dich kurz,
        (hör|höre) auf [mir] Optionen (vorzulesen|zu sagen|zu nennen|aufzuzählen), (sag|lies|nenn) [mir] Optionen nicht mehr [vor],
        keine Optionen mehr
    .verbosity_full = ausführlicher, mehr (Text|Details)
    .echo_letters = Tastenecho
    .mono_on = Monoton
    .mono_off = Stereo
verb-faster = schneller, zu langsam, (sprich|sprechen|red|rede|reden|lies) ... schneller, schneller (sprechen|reden|lesen|vorlesen), Tempo (erhöhen|hoch|rauf),
    (sprichst|redest|liest) ... zu langsam
verb-slower = langsamer, zu schnell, nicht so schnell, (sprich|sprechen|red|rede|reden|lies) ... (langsamer|langsam|nicht so schnell),
    langsamer (sprechen|reden|lesen|vorlesen), Tempo (verringern|senken|runter), (sprichst|redest|liest) ... zu schnell,
    nicht so schnell (reden|sprechen|lesen), du (redest|sprichst) [viel] zu schnell
verb-louder = lauter, zu leise, (sprich|sprechen|red|rede|reden|stell|dreh) ... lauter, lauter (sprechen|reden|stellen), Lautstärke (erhöhen|hoch|rauf), höre dich (nicht|kaum),
    (mach|mache) ... lauter, (sprichst|redest|bist) ... zu leise
verb-quieter = leiser, zu laut, nicht so laut, (sprich|sprechen|red|rede|reden|stell|dreh) ... (leiser|nicht so laut), leiser (sprechen|reden|stellen), Lautstärke (verringern|senken|runter),
    (mach|mache) ... leiser, (sprichst|redest|bist) ... zu laut
verb-higher = höher, höhere Stimme, Stimme höher, sprich höher
verb-lower = tiefer, tiefere Stimme, Stimme tiefer, sprich tiefer
verb-voice = nächste Stimme, (andere|neue) Stimme, Stimme (wechseln|ändern), (wechsle|ändere) Stimme
verb-previous-voice = vorige Stimme, (vorherige|letzte) Stimme
verb-voices = Stimmen, (alle|welche|zeige) Stimmen, Stimmen (auflisten|zeigen), welche Stimmen gibt es
verb-use-voice = Stimme, (wähle|nimm|benutze) Stimme
verb-sounds = Klänge lernen, (Klänge|Töne|Geräusche) (lernen|erklären|vorspielen), (lerne|erkläre|erklär) (Klänge|Töne|Geräusche), Klangtour, was bedeuten (Klänge|Töne|Geräusche)
verb-keys = Direkttasten, Tasten, Pfeiltasten, Tastensteuerung, Tastatur
verb-alias = Alias, Aliase, Abkürzung, Abkürzungen, Kürzel
verb-unalias = vergiss Alias, unalias, (vergiss|lösche|lösch|entferne) (Alias|Abkürzung), (Alias|Abkürzung) (löschen|entfernen)
verb-transcript = Protokoll, Mitschrift, Transkript, mitschreiben, Protokoll starten
    .off = Protokoll (beenden|stoppen), beende Protokoll

noun-speech = Stimme, Sprachausgabe, Vorlesen, Erzähler
noun-rate = Tempo, Geschwindigkeit, Sprechtempo, Sprechgeschwindigkeit
noun-pitch = Tonhöhe, Stimmlage, Stimmhöhe
noun-volume = Lautstärke
noun-verbosity = Ausführlichkeit
noun-echo = Echo
noun-screen-reader = Screenreader, Reader, Bildschirmleser, Vorleseprogramm
noun-plain-input = Zeileneingabe, einfache Eingabe
noun-sound = Klänge, Klang, Ton, Töne, Geräusche, Sound, Sounds, Effekte, Soundeffekte
noun-sound-volume = Klanglautstärke, Effektlautstärke
noun-ambience = Kulisse, Geräuschkulisse, Hintergrundgeräusche, Atmosphäre
noun-ambience-volume = Kulissenlautstärke, Hintergrundlautstärke
noun-mono = Mono
noun-gentle = sanft, sanfte[r|n] Modus
noun-colour = Farbe, Farben
noun-width = Breite, Zeilenbreite
noun-headphones = Kopfhörer, Headset
noun-long-pauses = (lange|längere) (Pausen|Pause), [mehr] Pausen
noun-one-switch = eine Taste, Eintastenmodus
noun-pace = Takt
noun-pocket = Taschenmodus
noun-auto = automatisch, auto, Standard
noun-on = an, ein
noun-off = aus
noun-brief = knapp
noun-normal = normal
noun-full = ausführlich
noun-letters = Buchstaben, Zeichen
noun-words = Wörter, Worte, Wort

noun-commands = Befehle, Befehlen, Kommandos
noun-accessibility = Barrierefreiheit, Bedienungshilfen
noun-saving = Speicherung
noun-microphone = Mikrofon, Mikro

noun-north = Norden, n, Nord, nördlich[e|en|er], nordwärts
noun-south = Süden, s, Süd, südlich[e|en|er], südwärts
noun-east = Osten, o, Ost, östlich[e|en|er], ostwärts
noun-west = Westen, w, West, westlich[e|en|er], westwärts
noun-northeast = Nordosten, no, Nordost, nordöstlich, Nord (Ost|Osten)
noun-northwest = Nordwesten, nw, Nordwest, nordwestlich, Nord (West|Westen)
noun-southeast = Südosten, Südost, südöstlich, Süd (Ost|Osten)
noun-southwest = Südwesten, sw, Südwest, südwestlich, Süd (West|Westen)
noun-back = zurück, retour, rückwärts, (vorige|vorigen|vorherige|vorherigen|letzte|letzten) (Raum|Zimmer), wo ich ... (war|herkam)

quip-hello = hallo, hi, hey, moin, servus, grüezi, grüß (Gott|dich), guten (Morgen|Tag|Abend), huhu
quip-thanks = danke, dankeschön, danke (schön|sehr), vielen Dank, merci
quip-patience = (warte|wart) (Sekunde|Minute), Moment (mal|bitte), lass mich (nachdenken|überlegen)
quip-swear = verdammt, Mist, Scheiße, verflixt, Kacke, fuck, (blödes|dummes|doofes) Spiel, (hab|habe) (Nase|Schnauze) voll
quip-xyzzy = xyzzy, plugh, Abrakadabra, Simsalabim, Hokuspokus
quip-sing = sing[e|en], summ[e|en], tanz[e|en]
quip-jump = spring[e|en]
quip-sleep = schlaf[e|en], hinlegen, (leg|lege) (dich|mich) ... hin, Nickerchen, schlafen gehen, (geh|gehe) (schlafen|ins Bett)
quip-eat = iss, ess(e|en), trink[e|en], leck[e|en], friss, fressen
quip-smell = riech[e|en], schnupper[e|n], schnüffel[n], schnüffle
quip-listen = lausch[e|en], horch[e|en], hör[e|en]
quip-open = öffne[n], aufmachen, zumachen, schließ[e|en], aufschließen, (mach|mache|machen) ... (auf|zu)

filler = bitte, mal, doch, einmal, eben, halt, einfach, denn, ja, nein, schon, wohl, eigentlich, vielleicht, eventuell, jetzt, nun, gleich,
    sofort, erst, zuerst, erstmal, zunächst, als Erstes, auch, noch, nur, also, so, na, naja, ach, oh, äh, ähm, hm, hmm, ok, okay, gut, los,
    hey, hallo, hi, danke, ich, du, Sie, wir, man, mich, mir, dich, dir, uns, sich, euch, selbst, will, willst, wollen, möchte, möchtest,
    möchten, mag, würde, würd, würdest, würden, kann, kannst, können, könnte, könntest, könnten, könnt, muss, musst, müssen, müsste, soll,
    sollst, sollte, solltest, sollten, werde, werden, darf, hätte, lass, lasst, lassen, brauche, brauch, brauchen, gern, gerne, lieber,
    am besten, besser, schnell, rasch, flott, fix, kurz, langsam, leise, vorsichtig, ruhig, direkt, ganz, sehr, etwas, bisschen, ein wenig,
    wieder, nochmal, noch (mal|einmal), weiter, mehr, hier, hin, her, rein, hinein, herein, rüber, hinüber, herüber, drüben, ab, herum, rum,
    entlang, lang, geradeaus, vorwärts, gerade, aktuell, momentan, genau, genauer, näher, überhaupt, endlich, wirklich, unbedingt, dringend,
    bloß, eh, gell, gschwind, dabei, dazu, drin, schön, lieb, sei so (gut|lieb|nett), seien Sie so (gut|nett|freundlich),
    wie (wäre es|wärs) [mit], es ist Zeit, Zeit, ich (glaube|denke|glaub|denk), versuch[e|en], anzeigen, sag[e|en], nenn[e|en], mach[e|en],
    tu[e|n], gibt es, gibts, Raum, Zimmer, Ort, Spiel, Option, Nummer, Zahl, Feld, Felder, Feldern, Kästchen, Schritt, Schritte, Schritten,
    weit, Weg nach, Seite, Ding, Moment, Augenblick, Weile, Computer, immer, aber, schräg, diagonal, quer, ran, heran, Nähe, in Nähe,
    nebenan, hinten, vorne, vorn, schleunigst, zügig, eilig, hastig, behutsam, sachte, heimlich, lautlos, unauffällig, mutig, ordentlich,
    kräftig, fest, feste, doll, ausgiebig, liebevoll, zärtlich, gemütlich, erneut, nochmals, sicherheitshalber, vorsichtshalber,
    zur Sicherheit, trotzdem, diesmal, am liebsten, bitteschön, hopp, zack, auf gehts, dalli, mitten, irgendwo, irgendwie, möglichst,
    so schnell (es geht|wie möglich), auf Zehenspitzen, für mich, probier[e|en], (wäre|ist) es möglich, (habe|hab) vor, Lust, rüber,
    geschwind, amal, Fälder, Felt, Zimer, von, vom, durch, (diese|dieser|eine) Runde [lang], (diesen|diesem|einen) Zug [lang],
    (kleinen|kleine|kleiner|großen|große) (Schritt|Schritte), Schrittchen, (durchs|durch das|durch den) (Zimmer|Raum), einzigen, bisherigen,
    hinaus, prima, super, alles klar, na gut, nun gut, tja, Kumpel, ich würde, wäre (nett|schön|lieb|toll), Punkt, gründlich, ein paar,
    dass (du|wir|Sarah), zusammen, gemeinsam, geradewegs, richtig
articles = der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, nen, mein[e|en|em|er|es], dein[e|en|em|er|es], unser[e|en|em], sein[e|en|em], ihr[e|en|em], dies(e|er|es|en|em)
interjections = warte, wart, wartet, (warte|wart) (Sekunde|Minute)
farewells = tschüss, tschüs, auf (Wiedersehen|Wiederhören), bis (bald|später|morgen), gute Nacht
negation = nicht, nich, net, ned, nit, nie, niemals, kein[e|en|em|er|es], nichts, nix, keinesfalls, auf keinen Fall, ohne, weder, (bleib|bleibe|halt|halte) ... (fern|weg), Finger weg, meide[n],
    (lieber|besser|doch|noch|jetzt|bloß) nicht, keinen Fall, nimmer, vermeid(e|en), unterlass[e|en], (hör|höre) auf zu, nirgends, nirgendwo,
    (lass|lasse|lassen) ... (in Ruhe|in Frieden)
and = und, &, sowie, plus
then = dann, danach, anschließend, daraufhin, als Nächstes, zuletzt, schließlich, nachher, und (nun|jetzt)
it = es, ihn, ihm, sie, das, dies, dort, da, dorthin, dahin, den da, das da
them = sie, diese, die da
all = alles, alle, allen, beide, beides, beiden, jede[n|s|m|r], sämtliche, ganze[n|s], gesamte[n], alles (aber|nur) nicht
except = außer, bis auf, ausgenommen, alles (aber|nur) nicht, abgesehen von, statt, anstatt
to = nach, zu, zum, zur, in, ins, auf, aufs, bis, Richtung, gen, ans, zurück (in|ins|zum|zur|zu|auf),
    bis (du|ich|wir|Sie|sie) ... (bist|bin|sind|ist|stehst|stehe|ankommst|ankomme|erreichst|erreiche|kommst|komme), in Richtung
from = von, vom, aus, durch, durchs, über, übers, via, raus aus, verlass[e|en], vorbei an, durchquer[e|en]
near = im, an, am, bei, beim, neben, hinter, hinterm, hinters, unter, unterm, unters, vor, vorm, zwischen, mit, mithilfe, mittels, für, fürs, gegen, um, wegen, weil, damit, falls, wenn, als,
    gegen
of = von, vom, des
times = mal, zweimal, dreimal, Züge, Runden
explanations = weil, damit, dass, bevor, während, solange, obwohl, nachdem, um zu, wo, denn (es|er|ich|sie), sonst, ob,
    (um|damit [ich|du|wir|man|keiner|niemand]) nicht
until = bis
bystanders = Alexa, Siri, [hey|ok|okay] Google, Mama, Papa, Schatz
remark = ist, sind, war, waren, bin, bist, hat, hatte, habe, hab, hast, haben, wird, wurde, ging, nahm, liegt, steht, sieht, scheint, riecht,
    stinkt, klingt, gefällt, liebe, liebt, hasse, was, warum, wieso, weshalb, wie, wer, wo, wann, ob, welche[r|s|n], soll ich, sollte ich,
    was (passiert|wäre), gestern, früher, vorhin, er, (ich|wir) (mag|mögen), mag (ich|er|sie), mögen, schmeckt, wirkt, gehört, kostet, heißt,
    bellt, schläft, wohnt, hatten, gab, (ich|das) (finde|find|fand), gewesen, (hätte|hättest) ... sollen, (komme|bin) gleich (zurück|wieder),
    (um|damit [ich|du|wir|man|keiner|niemand]) nicht, so (ein|eine|einen|einer), solch[e|en], (hätte|hätten) (ich|wir),
    morgen (gehe|geh|muss|will|fahre), (heute|jeden) (Abend|Morgen|Tag), neulich, damals, manchmal, meistens, oft, braucht,
    (finde|find|fand) ich (gut|toll|schön|lustig|blöd|doof|super|schlecht),
    (mein|meine|unser|unsere) (Oma|Opa|Mutter|Vater|Bruder|Schwester|Frau|Mann|Sohn|Tochter|Kinder|Nachbar|Nachbarin|Freund|Freundin|Tante|Onkel|Chef),
    die (Preise|Leute|Kinder), bin [gleich] wieder da, (komme|kommen|stamme) aus (Norden|Süden|Osten|Westen), gegangen, gelaufen, genommen,
    geworfen, gesucht, gestreichelt, versteckt, gewartet, geholt, gefunden, warf, lief, kam, fast, beinahe, später, irgendwann, morgen,
    (letztes|nächstes) Mal, gefährlich, riskant, sinnlos, zwecklos, Fehler, gute Idee, Unsinn, (macht|machen) (Spaß|Angst|müde),
    (habe|hab) Angst, hilft, bringt (nichts|nix|was|viel), dauert, lohnt, nervt, klang, langweilig, jemand, niemand, alle Leute, wollte,
    musste, konnte, wäre, nutzen sich ab, kosten, dauernd, ständig, ungern
questions = was, warum, wieso, weshalb, wozu, wofür, wie, wer, wen, wem, wo, wohin, woher, wann, welche[r|s|n|m], wieviel, wieviele, ist,
    sind, war, waren, wäre, wärs, wird, hat, (bin|habe|hab|werde|würde|muss|müsste|soll|sollte|brauche) ich,
    (sollen|sollten|müssen|haben|werden) wir, (muss|soll|sollte) (man|sie|Sarah), (gibt es|gibts), lohnt, bringt, hilft, nützt, kostet,
    würde, (kann|könnte|wird) (er|es|das), (warum|wieso) (kann|darf) ich nicht,
    (macht|hält|reicht|tötet|schützt|funktioniert|stoppt|trifft|dauert|zählt|folgt|hört|sieht|findet|verbraucht|beendet|lässt) (es|er|man|mich|mir),
    hält, reicht, tötet, schützt, funktioniert, stoppt, trifft, dauert, zählt, verbraucht,
    (erreiche|sterbe|verliere|schaffe|treffe|bekomme|kriege|überlebe) ich
suppositions = wenn, falls, ob, was (wenn|passiert|wäre|geschieht|passierte), angenommen, mal angenommen, nehmen wir an,
    (stell|stellen) (dir|Sie sich) vor, sagen wir, frage mich, überlege, überleg, (denke|denk) (darüber|drüber) nach,
    vielleicht (sollte|könnte) ich, ich (könnte|sollte vielleicht|würde ja), (meinst|denkst|glaubst|findest|empfiehlst|rätst) du, sagte,
    sagt, gesagt, (schlechte|dumme|blöde|keine gute) Idee, (das|es) wäre, wäre (dumm|gefährlich|riskant|ein Fehler|unklug), sobald,
    immer wenn, theoretisch, oder
requests = bitte, (kannst|könntest|würdest|magst|willst) du, (können|könnten|würden) Sie, könnt ihr, wenn (möglich|du kannst|es geht),
    sei so (gut|lieb|nett)
permission = (kann|könnte|darf|dürfte) (ich|man), (können|könnten|dürfen|wollen) wir, (kann|darf) (sie|Sarah), (ist|wäre) es möglich,
    wie (wäre es|wärs) [mit|wenn], warum nicht, wir könnten, ich kann
oops = ups, hoppla, ich meinte, ich meine, nein warte, oder besser, besser gesagt
corrections = nein, Entschuldigung, sorry, warte, doch, lieber, Quatsch
choosing = wähle, wähl, wählen, nehme

number-0 = null
number-1 = eins, ein, eine, einen, erste[r|s|n]
number-2 = zwei, zwo, zweimal, zweite[r|s|n]
number-3 = drei, dreimal, dritte[r|s|n]
number-4 = vier, vierte[r|s|n]
number-5 = fünf, fünfte[r|s|n]
number-6 = sechs, sechste[r|s|n]
number-7 = sieben, siebte[r|s|n]
number-8 = acht, achte[r|s|n]
number-9 = neun, neunte[r|s|n]
number-10 = zehn
number-11 = elf
number-12 = zwölf
number-13 = dreizehn
number-14 = vierzehn
number-15 = fünfzehn
number-16 = sechzehn
number-17 = siebzehn
number-18 = achtzehn
number-19 = neunzehn
number-20 = zwanzig
number-21 = einundzwanzig, ein und zwanzig
number-22 = zweiundzwanzig, zwei und zwanzig
number-23 = dreiundzwanzig, drei und zwanzig
number-24 = vierundzwanzig, vier und zwanzig
number-25 = fünfundzwanzig, fünf und zwanzig
number-26 = sechsundzwanzig, sechs und zwanzig
number-27 = siebenundzwanzig, sieben und zwanzig
number-28 = achtundzwanzig, acht und zwanzig
number-29 = neunundzwanzig, neun und zwanzig
number-30 = dreißig
number-31 = einunddreißig, ein und dreißig
number-32 = zweiunddreißig, zwei und dreißig
number-33 = dreiunddreißig, drei und dreißig
number-34 = vierunddreißig, vier und dreißig
number-35 = fünfunddreißig, fünf und dreißig
number-36 = sechsunddreißig, sechs und dreißig
number-37 = siebenunddreißig, sieben und dreißig
number-38 = achtunddreißig, acht und dreißig
number-39 = neununddreißig, neun und dreißig
number-40 = vierzig
number-41 = einundvierzig, ein und vierzig
number-42 = zweiundvierzig, zwei und vierzig
number-43 = dreiundvierzig, drei und vierzig
number-44 = vierundvierzig, vier und vierzig
number-45 = fünfundvierzig, fünf und vierzig
number-46 = sechsundvierzig, sechs und vierzig
number-47 = siebenundvierzig, sieben und vierzig
number-48 = achtundvierzig, acht und vierzig
number-49 = neunundvierzig, neun und vierzig
number-50 = fünfzig
number-51 = einundfünfzig, ein und fünfzig
number-52 = zweiundfünfzig, zwei und fünfzig
number-53 = dreiundfünfzig, drei und fünfzig
number-54 = vierundfünfzig, vier und fünfzig
number-55 = fünfundfünfzig, fünf und fünfzig
number-56 = sechsundfünfzig, sechs und fünfzig
number-57 = siebenundfünfzig, sieben und fünfzig
number-58 = achtundfünfzig, acht und fünfzig
number-59 = neunundfünfzig, neun und fünfzig
number-60 = sechzig
number-61 = einundsechzig, ein und sechzig
number-62 = zweiundsechzig, zwei und sechzig
number-63 = dreiundsechzig, drei und sechzig
number-64 = vierundsechzig, vier und sechzig
number-65 = fünfundsechzig, fünf und sechzig
number-66 = sechsundsechzig, sechs und sechzig
number-67 = siebenundsechzig, sieben und sechzig
number-68 = achtundsechzig, acht und sechzig
number-69 = neunundsechzig, neun und sechzig
number-70 = siebzig
number-71 = einundsiebzig, ein und siebzig
number-72 = zweiundsiebzig, zwei und siebzig
number-73 = dreiundsiebzig, drei und siebzig
number-74 = vierundsiebzig, vier und siebzig
number-75 = fünfundsiebzig, fünf und siebzig
number-76 = sechsundsiebzig, sechs und siebzig
number-77 = siebenundsiebzig, sieben und siebzig
number-78 = achtundsiebzig, acht und siebzig
number-79 = neunundsiebzig, neun und siebzig
number-80 = achtzig
number-81 = einundachtzig, ein und achtzig
number-82 = zweiundachtzig, zwei und achtzig
number-83 = dreiundachtzig, drei und achtzig
number-84 = vierundachtzig, vier und achtzig
number-85 = fünfundachtzig, fünf und achtzig
number-86 = sechsundachtzig, sechs und achtzig
number-87 = siebenundachtzig, sieben und achtzig
number-88 = achtundachtzig, acht und achtzig
number-89 = neunundachtzig, neun und achtzig
number-90 = neunzig
number-91 = einundneunzig, ein und neunzig
number-92 = zweiundneunzig, zwei und neunzig
number-93 = dreiundneunzig, drei und neunzig
number-94 = vierundneunzig, vier und neunzig
number-95 = fünfundneunzig, fünf und neunzig
number-96 = sechsundneunzig, sechs und neunzig
number-97 = siebenundneunzig, sieben und neunzig
number-98 = achtundneunzig, acht und neunzig
number-99 = neunundneunzig, neun und neunzig
number-100 = hundert, einhundert

other-verbs = wasch[e|en], putz[e|en], reinig(e|en), streich[e|en], anstreichen, male[n], bemal[e|en], anmalen, reparier[e|en], bau[e|en], zerbrich, zerbrechen, zerstör[e|en], verbrenn[e|en], anzünden, zünd[e|en], schneid[e|en], zerschneid[e|en], koch[e|en], back[e|en], brat[e|en], wärm[e|en], kühl[e|en], füll[e|en],
    spül[e|en], wisch[e|en], feg[e|en], saug[e|en], gieß[e|en], mäh[e|en], lüft(e|en), rühr[e|en], falt(e|en), roll[e|en], bügel[n], bügle, schieb[e|en], drück[e|en], schüttel[n], schüttle, weck[e|en], beiß[e|en], kauf[e|en], verkauf[e|en], bezahl[e|en], miet(e|en), bestell[e|en], schick[e|en], schreib[e|en], zeichne[n],
    pflanz[e|en], häng[e|en], schwimm[e|en], flieg[e|en], fahr[e|en], reit(e|en), sitz[e|en], versteck[e|en], leih[e|en], verlier[e|en], schenk[e|en], vergrab[e|en], zähl[e|en], miss, wieg[e|en], dekorier[e|en], renovier[e|en], tapezier[e|en], wink[e|en], arbeit(e|en), red[e|en], sprich, sprechen, erzähl[e|en], ruf[e|en], bad(e|en), bürst(e|en), kämm[e|en], fotografier[e|en], heirat(e|en), lach[e|en], rauch[e|en], fluch[e|en], dreh[e|en],
    polier[e|en], schrubb[e|en], lackier[e|en], umgraben, grab[e|en], zerreiß[e|en], reiß[e|en], kaputt machen, zerleg[e|en], näh[e|en], strick[e|en], kleb[e|en], bohr[e|en], säg[e|en],
    heiz[e|en], trockne[n], abwaschen, abstauben, staubsaug[e|en], sortier[e|en], verschenk[e|en], vermiet(e|en), tausch[e|en], erinner[e|n], notier[e|en], buch(e|en), plan(e|en), lern[e|en],
    träum[e|en], dressier[e|en], impf[e|en], föhn[e|en], rasier[e|en], schmück[e|en], färb[e|en], verknot(e|en), aufpumpen, aufblasen, jonglier[e|en], umbauen, abreißen, ausmisten,
    flick[e|en], schäl[e|en], würz[e|en], taufe[n],
    (mach|mache|schalt|schalte|stell|stelle|dreh|drehe|starte|aktiviere) (Fernseher|TV|Radio|Musik|Wecker|Timer|Alarm|Eieruhr|Heizung|Klimaanlage|Ventilator|Drucker|Trockner|Waschmaschine|Spülmaschine|Ofen|Backofen|Staubsauger|Kaffeemaschine) [an|ein|aus|auf|ab|hoch|runter],
    (Fernseher|TV|Radio|Musik|Wecker|Timer|Alarm|Eieruhr|Heizung|Klimaanlage|Ventilator|Drucker|Trockner|Waschmaschine|Spülmaschine|Ofen|Backofen|Staubsauger|Kaffeemaschine) (an|ein|aus|hoch|runter|einschalten|anschalten|anmachen|ausmachen|ausschalten|aufdrehen|stellen|starten),
    (stell|stelle|mach|dreh|setz|schalte) ... (Grad|Prozent|heller|dunkler|wärmer|kälter),
    (mach|schalt|schalte) (Küche|Wohnzimmer|Schlafzimmer|Bad|Flur|Esszimmer|Garten|Garage) (an|aus|ein),
    (Rollladen|Rollläden|Rollo|Rollos|Jalousie|Jalousien|Markise) (hoch|runter|rauf|auf|zu),
    (bring|bringe|trag) Müll (raus|runter|weg), (wirf|werfe) (Münze|Würfel), würfel[n], (leg|schieß|schießen Sie) los,
    (nimm|lass) dir Zeit, nimm Platz, komm mal runter, Feuer machen, mach Feuer, ich (pack|packe) das,
    (spiel|spiele) (Klavier|Gitarre), (Klavier|Gitarre) spielen, Gassi, dimm[e|en], entkalk[e|en], scher[e|en],
    trainier[e|en], desinfizier[e|en], beleucht(e|en), aussaugen, (tu|tue|steck|pack|häng|leg) Wäsche
other-words = Kuchen, Kirche, Buch, Tuch, Wetter, Musik, Lied, Witz, Nachrichten, Tag, Nacht, Name, Leben, Pizza, Kaffee, Tee, Bier, Wasser, Haus, Tür, Fenster, Boden, Licht, Lampe, Schlüssel, Mann, Frau, Kind, Hand, Mund, Wand, Geld, Welt, Held, Wald, Mond, Sonne, Regen, Ostern, Weste, Rest, Fest, Test, Post, Rost, Kosten, Morden, Orden, Sünden,
    schlecht, groß, klein, toll, super, cool, müde, Hunger, Angst, heute, morgen, bald, kalt, warm, alt, neu, Fall, Hall, Stall, Teil, Keil, weiß, heißt, Reise, Hase, Vase, Nase, Kasse, Schule, Stadt, Arzt, lol,
    Stein, Steine, Bein, Wein, Schein, Schwein, Leine, Stock, Stab, Holz, Glas, Tasse, Teller, Gabel, Löffel, Flasche, Becher, Apfel, Banane, Wurst, Suppe, Milch, Brille, Mütze, Schal, Hose,
    Hemd, Rock, Tasche, Stift, Brief, Zettel, Liste, Besen, Hammer, Axt, Pistole, Gewehr, Bombe, Granate, Kerze, Feuer, Leiter, Baum, Blume, Vogel, Fisch, Pferd, Tier, Dach, Park, See, Meer,
    Berg, Bach, Strand, Markt, Kino, Bus, Bahn, Taxi, Bäcker, Kneipe, Urlaub, Arbeit, Hause, Himmel, Hölle, Freund, Freundin, Nachbar, Mama, Papa, Mutter, Vater, Leute,
    Kopf, Fuß, Arm, arme[r|s], Auge, Haar, Finger, Bauch, Zahn, Pille, Tablette, Film, Foto, Termin, Timer, Alexa, Siri, Google, eklig, gruselig, hässlich, lustig, witzig, komisch, langweilig,
    dreckig, schmutzig, nass, dunkel, kaputt, süß, niedlich, lecker, herrlich, gemütliche[r|s], riesig, furchtbar, schrecklich,
    Grad, Prozent, Rollläden, Thermostat, Münze, Würfel, Nummernschild, Zeitung

word-order = verbs last
elisions = { "" }
endings = e, en, n, s, es, er, em, st
pronoun-endings = { "" }
adverb-endings = lich, weise, ig, sam
past-endings = te, ten, test, tet
respellings = ue: u, ae: a, oe: o
sounds = sch: sh, ck: k, ch: ch, ph: f, v: f, qu: kw, c: k, x: ks, tz: z, ts: z, dt: t, th: t, ie: i, ih: i, ah: a, eh: e, oh: o, uh: u, ai: ei, ay: ei, ey: i, y: i
keyboard = qwertzuiop, asdfghjkl, yxcvbnm

verb-houses = meine Häuser, Liste der Häuser, anderes Haus, Haus (wählen|wechseln)
verb-house = benutze Haus, spiele im Haus, (spiele|spiel) in meiner Wohnung
verb-new-house = neues Haus, Haus bauen, baue Haus, eigenes Haus (bauen|machen)
verb-edit-house = bearbeite Haus, Haus bearbeiten
verb-rename-house = benenne Haus, Haus umbenennen
verb-delete-house = lösche Haus, Haus löschen, entferne Haus
