### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-level = Level, (öffne|spiel|spiele|starte) Level, (geh|gehe|spring|springe) (zu|zum) Level
verb-next-level = nächstes Level, (nächster|nächsten) Level, nächstes (Rätsel|Kapitel), nächste Stunde, Level überspringen, überspringe Level
verb-story = Geschichte, bisherige Geschichte, was bisher geschah, (erzähl|erzähle) [mir] Geschichte, Geschichte erzählen
verb-journal = Tagebuch, Journal, Rang, was ist mein Rang, welchen Rang (habe|hab) ich, (öffne|lies|zeig|zeige) Tagebuch,
    Tagebuch (öffnen|lesen|zeigen)
verb-feats = Erfolge, Erfolg, Abzeichen, Trophäen, Errungenschaften
verb-tallies = Strichliste, Bilanz, Statistiken
# A friend's code follows.
verb-challenge = Duell, Herausforderung, Challenge, Duell Code, Duellcode, Code eingeben, (benutze|nutze) Code
verb-pass-on = weitergeben, weiterreichen, an (Freund|Freundin) (weitergeben|weiterreichen), (gib|reich) an (Freund|Freundin) weiter,
    Gerät weitergeben, [mein|meine] (Freund|Freundin) ist dran
# The name follows.
verb-name = nenne den Hund, (nenn|nenne|tauf|taufe|benenne) Hund, Hund (umbenennen|benennen|taufen), [der|mein] Hund heißt
verb-name-he = der Hund ist ein Junge, [mein] Hund ist (Junge|Rüde|männlich)
verb-name-she = der Hund ist ein Mädchen, [mein] Hund ist (Mädchen|Hündin|weiblich), [die|meine] Hündin heißt
