### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-next-level = (nächster|nächsten) Fall
verb-level = Fall, (öffne|spiel|spiele|starte) Fall, (geh|gehe) (zu|zum) Fall
