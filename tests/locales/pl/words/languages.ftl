verb-language = język
noun-pl = polski, Polish
