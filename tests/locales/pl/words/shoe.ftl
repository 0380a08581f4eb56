verb-go = idź, pójdź
verb-search = szukaj
verb-status = stan
to = do
noun-kitchen = kuchnia, kuchni
noun-living-room = salon, salonu
