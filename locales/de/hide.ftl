### Deutsch. Von einem Sprachmodell geschrieben (model-written).

shoe-mode-hide = Komplize
shoe-about-hide = du versteckst den Schuh, und ein Freund sucht ihn
hide-opening = Heute steckst du mit { $dog } unter einer Decke, und du hast den Schuh eines Freundes. Geh, wohin du willst, und wähle ein Versteck.
hide-twist = Für deinen Freund gilt: { $twist } Sag „Marotte“ für eine andere.
hide-no-twist = { $dog } antwortet ehrlich.
hide-help = Nenn einen Raum, um hinzugehen, und sag „verstecken“ und eine Stelle darin. „Marotte“ ändert, wie der Hund sich anstellt, und „Karte“ nennt die Räume.
hide-status = Du bist { FORM($room, "in") }, mit dem Schuh hinter dem Rücken.
hide-hint = Jede Stelle taugt. Zu einem abgelegenen Raum läuft man am längsten.
hide-dog = { $dog } wedelt ganz leise, von Profi zu Profi.
hide-foresee = Damit liegt er { $spot }, und das Duell steht.
hide-foresee-twist = Das ändert nur die Marotte.
hide-foresee-walk = Beim Verstecken kostet Gehen nichts.
hide-done = Du versteckst den Schuh { $spot }. { $dog } war noch nie so stolz auf dich.
hide-farewell = Du gibst den Schuh zurück. { $dog } hatte mehr von dir erwartet.
hide-progress = mit dem Schuh noch in der Hand
hide-glance = Verstecken
step-twists = Marotten

hide-choice-hide = verstecken { $spot }
hide-choice-twist = Marotte { $name }
hide-choice-next-twist = nächste Marotte
challenge-choice-pass = an einen Freund weitergeben
challenge-choice-share = teilen

hide-twist-honest = ehrlich
hide-twist-cold = Schnupfen
hide-twist-booties = Söckchen
hide-twist-dizzy = Drehwurm
hide-twist-greedy = gierig
hide-twist-nap = Siesta
hide-twist-fidget = zappelig
hide-twist-fib = Flunkern
hide-twist-two-shoes = zwei Schuhe
hide-twist-proud = stolz

challenge-code = Wer woanders spielt, sagt „Duell“ und dann diesen Code: { $code }.
challenge-is-long = Das ist dein eigenes Haus, darum ist das Duell ein langer Text mit den Namen deiner Räume. Sag „teilen“, wenn du ihn verschicken willst.
challenge-long = Hier ist das Duell, samt den Namen deiner Räume. Dein Freund sagt „Duell“ und fügt es ein.
challenge-invitation = Ich habe in By Ear einen Schuh versteckt. Findest du ihn?
challenge-opening = Ein Freund hat deinen Schuh versteckt, und { $dog } stand Schmiere.
challenge-ending = { $dog } gibt zu Protokoll, dass alles die Idee deines Freundes war. Sag „teilen“, um ihm dein Ergebnis zu schicken.
challenge-result = Ich habe deinen Schuh gefunden: { $score }, { $questions ->
        [0] keine Frage
        [one] eine Frage
       *[other] { $questions } Fragen
    }. Vorgabe: { $par }.
challenge-how = Sag „Duell“ und den Code eines Freundes. Einen eigenen bekommst du bei Such den Schuh im „Modus Komplize“.
challenge-wrong-length = Ein Code hat 12 Ziffern, und dieser hat { $count }.
challenge-go-on = { $count ->
        [one] Noch eine Ziffer.
       *[other] Noch { $count } Ziffern.
    }
challenge-mistyped = In dem Code steckt irgendwo ein Fehler. Prüf jede Ziffer.
challenge-broken = Dieses Duell ist abgeschnitten oder beschädigt. Lass es dir noch einmal ganz schicken.
challenge-too-large = Das ist viel zu lang für ein Duell.
cli-challenge = per Code den Schuh suchen, den ein Freund versteckt hat
