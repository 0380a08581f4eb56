next-ask = Essaie ensuite « mode { $mode } » : c'est toi qui interroges le chien.
next-hunted = Essaie ensuite « mode { $mode } » : cette fois, il monte.
next-dark = Essaie ensuite « mode { $mode } » : une autre maison, sans lumière, et rien que tes oreilles.
next-normal = Essaie ensuite « mode { $mode } » : davantage de fromage, et de rats.
next-campaign = Essaie ensuite « mode { $mode } » : cinq quartiers, et un Roi des Rats.
next-hard = Essaie ensuite « mode { $mode } », si tu as des orteils en trop.
next-daily = Essaie ensuite « défi du jour » : il change chaque matin.
next-in-menu = Pour réfléchir davantage, dis { $modes }. « Modes » les donne tous, et « nouvelle maison » bâtit la tienne.
