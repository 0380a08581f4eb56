### Deutsch. Von einem Sprachmodell geschrieben (model-written).

verb-level = Rätsel, (öffne|spiel|spiele|starte) Rätsel, (geh|gehe) (zu|zum) Rätsel
