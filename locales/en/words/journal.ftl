### What players type, anywhere, about the stories, the journal, challenges and the dog's name.

verb-level = level, (open|play|start|go to|skip to) level
verb-next-level = next level, next (puzzle|hour|chapter), skip (level|this level), skip this (one|puzzle|case|hour)
verb-story = story, story so far, (tell|retell) [me] story, plot so far
verb-journal = journal, diary, rank, (what is|whats) my rank, (open|read|show) journal
verb-feats = feats, feat, achievements, trophies, badges, (what|which) feats (do i have|have i [got|earned])
verb-tallies = tallies, tally, statistics
# A friend's code follows.
verb-challenge = challenge, challenge code, (enter|use) code
verb-pass-on = pass to friend, (pass|hand) [it|device|phone] [over] to [my] friend, my friends turn
# The name follows.
verb-name = call dog, name dog, rename dog, (call|name|rename) my dog, [my] (dogs|dog's) name is, [my] dog is (called|named)
verb-name-he = dog is boy, dog is (he|male), make dog boy
verb-name-she = dog is girl, dog is (she|female), make dog girl
