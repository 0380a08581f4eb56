voice-sleep = nicht mehr zuhören, (hör|höre) nicht mehr zu, (hör|höre) auf zuzuhören, (Mikrofon|Mikro) aus
voice-wake = wieder zuhören, (hör|höre) wieder zu, (Mikrofon|Mikro) an, wach auf, aufwachen
voice-correct = nein ich sagte, nein ich (habe|hab) gesagt, [nein] ich meinte, [nein] das (habe|hab) ich nicht gesagt
voice-insist = ich sagte, ich (habe|hab) gesagt

voice-prompt = 7 4 0 9 2 6 1 8 3 5, Tipp, rückgängig
voice-anywhere = sieh dich um, wo bin ich, wiederholen, Hilfe (Befehle|Mikrofon|Speicherung|Barrierefreiheit), (Kopfhörer|lange Pausen) (an|aus)
voice-menu = Tagesaufgabe, Übung
voice-shoe = suchen, geh in die Küche
voice-ask = ist er oben
voice-escape = geh nach Norden, geh nach Osten, versteck dich
voice-dark = lauschen
voice-cheese = 2 nach Norden 1 nach Osten, 3 nach Süden, 1 nach Westen
