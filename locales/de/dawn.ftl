### Deutsch. Von einem Sprachmodell geschrieben (model-written).

escape-mode-dawn = Dämmerung
escape-about-dawn = eine Geschichte in sieben Stunden, von Mitternacht bis zur Rettung
dawn-title = Morgengrauen
dawn-level = Stunde { $level }
dawn-premise = In einer Schneenacht ist ein Mann in Sarahs Haus eingebrochen.

dawn-opening-1 = Mitternacht. Der Strom ist weg, und ein Mann tastet sich durch dein Haus. Zieh dich warm an, und dann hinaus. Jeder Zug bringt ein Geräusch: Meide seinen Raum.
    .gentle = Mitternacht. Der Strom ist weg, und ein Fremder stolpert durch dein Haus. Zieh dich warm an, und dann hinaus. Jeder Zug bringt ein Geräusch: Meide seinen Raum.
dawn-ending-1 = Du bist draußen, bis zu den Waden im Schnee. Hinter dir geht deine Tür noch einmal auf. Die ganze Straße ist dunkel, aber bei den Nachbarn liegt ein Schlüssel unter der Matte.
dawn-opening-2 = Ein Uhr, bei den verreisten Nachbarn. Du brauchst ein Telefon, das geht. Im Frühjahr haben sie alles gefliest, und harter Boden lockt ihn an, außer du schleichst.
dawn-ending-2 = Der Anruf dauert vier Sekunden: „Straßen gesperrt. Bis zum Morgengrauen zur Fähre.“ Dann knarrt die Veranda. Du rennst, kleinen Fußspuren nach, die den Weg zu kennen scheinen.
dawn-recap-2 = Sie muss bis zum Morgengrauen die Fähre erreichen und folgt kleinen Fußspuren durch den Schnee.
dawn-opening-3 = Zwei Uhr, die alte Mühle. Der Sturm ist da und verschluckt jedes zweite Geräusch: Du hörst dann nur die Richtung. Für den Steg brauchst du Licht.
dawn-ending-3 = Auf dem Steg nimmt dir der Wind das Messer, und der Fluss behält es. Die kleinen Spuren führen weiter, zur Schule. Woher weiß er immer, wohin du gehst?
dawn-opening-4 = Drei Uhr, die Dorfschule. Ohne Messer beendet jetzt eine einzige Begegnung die Nacht. Der Hausmeister hat ein Radio, und du brauchst Nachrichten.
dawn-ending-4 = Das Radio flüstert: Ein Junge namens Milo hat am Abend einen Raub gesehen und ist weggelaufen. Du schaust auf die kleinen Spuren. Der Mann ist nie dir gefolgt. Ihr folgt beide Milo.
dawn-recap-4 = Die Spuren stammen von Milo, einem Jungen, der einen Raub gesehen hat. Ihn sucht der Mann.
dawn-opening-5 = Vier Uhr, das Pfarrhaus. Zur Fähre ginge es andersherum, aber ein Kind friert. Der Mann lernt dazu: Ein Versteck täuscht ihn nur einmal, dann durchsucht er diese Art.
dawn-ending-5 = Milo ist schon wieder fort. Aber tief unten hat ein Finger etwas in den Raureif der Tür gemalt: ein kleines Bett und einen Krug. Das Gasthaus.
dawn-opening-6 = Fünf Uhr, das Gasthaus. Milo ist hier, der Mann auch. Hol den Jungen heraus. Leise kann er nicht: Mit ihm ist jeder Boden laut, außer du schleichst und trägst ihn dabei.
dawn-ending-6 = „Das hab ich für jemand Nettes gemalt“, sagt Milo aus der Decke heraus. Der Schlitten gleitet zum Fluss hinab, und darüber liegt der erste graue Streifen Tag.
dawn-recap-6 = Sie ist für ihn umgekehrt und hat ihn im Gasthaus gefunden.
dawn-opening-7 = Sechs Uhr, das Fährhaus. Der Donner ist zurück, Milo ist davor geflohen, und der Mann lernt weiter dazu. Finde den Jungen und etwas, um das Boot zu rufen. Eine Tür noch.
dawn-ending-7 = Rot steigt die Leuchtrakete, und die Fähre antwortet, zwei Polizisten an der Reling. Am Ufer setzt sich ein müder Mann in den Schnee. Milo schläft an deiner Schulter. Es ist Morgen.
dawn-recap-7 = Bei Sonnenaufgang brachte die Fähre beide in Sicherheit.

dawn-drowned = { $way }: etwas, vom Sturm verschluckt.
dawn-noise-drowned = etwas, vom Sturm verschluckt
dawn-learned-inside = Er hat dazugelernt: Ab jetzt öffnet er alles und sucht darin.
dawn-learned-behind = Er hat dazugelernt: Ab jetzt sucht er hinter und unter allem.
dawn-fright = Du hörst nicht auf zu zittern und verlierst { $moves } Züge.
dawn-took = Du nimmst { FORM($item, "the") }.
    .or1 = Deine Hand schließt sich um { FORM($item, "the") }.
dawn-took-milo = Eine kleine, kalte Hand findet deine. „Ich bin Milo“, flüstert er, sehr laut.
dawn-examine = Du wirst { FORM($item, "the") } brauchen, ehe die Nacht um ist.
dawn-examine-milo = Er ist sieben, trägt noch den Pulli aus der Schule und ist tapferer, als man es von einem Kind verlangen darf.

# .the steht im Akkusativ.
dawn-thing-lantern = Laterne
    .the = die Laterne
dawn-thing-matches = Streichhölzer
    .the = die Streichhölzer
dawn-thing-rope = Seil
    .the = das Seil
dawn-thing-radio = Radio
    .the = das Radio
dawn-thing-batteries = Batterien
    .the = die Batterien
dawn-thing-gloves = Handschuhe
    .the = die Handschuhe
dawn-thing-blanket = Decke
    .the = die Decke
dawn-thing-cocoa = Kakao
    .the = den Kakao
dawn-thing-teddy = Teddy
    .the = den Teddy
dawn-thing-scarf = Schal
    .the = den Schal
dawn-thing-milo = Milo
    .the = Milo
dawn-thing-sledge = Schlitten
    .the = den Schlitten
dawn-thing-flare = Leuchtrakete
    .the = die Leuchtrakete
dawn-thing-whistle = Trillerpfeife
    .the = die Trillerpfeife
