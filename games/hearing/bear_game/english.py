"""English, as people type it. The notation is in `games.hearing.patterns`."""

from games.hearing.bear_game.kinds import Role
from games.hearing.bear_game.language import Language, Sense

_SPELLINGS = {
    "i am": "im iam",
    "i will": "ill imma ima",
    "i would": "id",
    "i have": "ive",
    "you": "u ya yu",
    "you are": "youre ur",
    "are": "r",
    "he is": "hes",
    "she is": "shes",
    "we are": "we're",
    "they are": "theyre",
    "it is": "its itz tis",
    "that is": "thats",
    "who is": "whos",
    "who did": "whod",
    "why did": "whyd",
    "what do you think": "wdyt",
    "what is": "whats",
    "how is": "hows",
    "where is": "wheres",
    "is not": "isnt aint",
    "are not": "arent",
    "was not": "wasnt",
    "do not": "dont doesnt dnt",
    "did not": "didnt",
    "can not": "cant cannot",
    "could not": "couldnt",
    "will not": "wont",
    "would not": "wouldnt",
    "should not": "shouldnt",
    "have not": "havent hasnt",
    "going to": "gonna",
    "got to": "gotta",
    "want to": "wanna",
    "a": "an",
    "the": "teh da",
    "and": "n &",
    "is": "iz =",
    "who": "whom",
    "why": "y",
    "vote is": "vote's",
    "eliminate": "elim elimate",
    "what": "wat wut",
    "think": "thing reckon",
    "because": "cause cuz coz bc cos",
    "please": "pls plz",
    "though": "tho",
    "sus": "suss sussy susp suspicious suspish sketchy shady fishy dodgy",
    "bear": """
        🐻 🧸 beer bare mafia maf mafioso mob mobster scum wolf werewolf killer murderer impostor imposter traitor
    """,
    "bears": "mafias wolves werewolves killers murderers impostors imposters traitors",
    "human": "villager townie townsperson bystander civilian citizen",
    "humans": "villagers townies bystanders civilians citizens",
    "everyone": "everybody every1",
    "yesterday": "yday",
}

# Not "fool" or "joker", which people call themselves anyway
_ROLES = {
    Role.GURU: "guru, seer, detective, cop, oracle",
    Role.HEALER: "healer, doctor, doc, medic",
    Role.TWINS: "twin, twins, mason, masons",
    Role.ELDER: "village? elder, mayor",
    Role.RANGER: "park|forest? ranger, hunter",
    Role.TRACKER: "tracker",
    Role.BEEKEEPER: "beekeeper, bee keeper, bk, roleblocker, role blocker",
    Role.POACHER: "poacher, minion",
    Role.PRANKSTER: "prankster, jester, tanner",
}

_KEYWORDS = """
    bear bears mafia killer human humans innocent guru healer suspicious suspect lying liar vote voting eliminate accuse
    think believe trust feeling seems acting lets should dont because definitely probably obviously totally clearly
    actually really maybe checked protected tracker tracked followed beekeeper prankster yesterday
"""
_JOINING = ("i", "think", "its", "is", "not", "a", "the", "bear", "sus", "lets", "vote", "for", "out")

_REWRITES = (
    # Asides, which only look like a denial, a condition or a report
    ("^ OPENING OPENING? OPENING?, lol|lmao|haha|hahaha", ""),
    ("^ 100 percent? &NAME_$, if i had|have to guess|choose|pick|bet COMMA? &NAME_$", ", it is"),
    ("100|1000|110|99|90|80 percent?, NOT only|just, NOT going to lie, no doubt|cap, without a? doubt", ""),
    ("if you ask me, if you want to win|live, if i had|have to guess|choose|pick|bet, if i am honest|not_wrong", ""),
    (
        "like|as i have? said, i have? already? said|told_you, i am telling you, i keep saying|telling_you, i was told",
        ",",
    ),
    ("it might|may|could be NAME GAP? COMMA? &but_THINK", ""),
    ("that|which|it makes me think|believe|feel that?", ", i think"),
    ("if you are A? human|humans|innocent COMMA? &OUST", ","),
    ("^ trust|believe me, trust me, i do not know &$|but|i|maybe, not sure &$|but, no offence|offense", ","),
    (
        "i mean, i must|have_to|got_to say that?, that|which|this|it means|mean that?, know who it is",
        ",",
    ),
    ("i do not care !what|who|why|how", ","),
    ("^ no|nope|nah !way|one|chance|reason|need|point|proof|evidence|bear|bears|vote|votes|voting", ","),
    ("it is ok|okay|alright|like &$|NAME_$, hi|hello COMMA? it is NAME, i think|guess so &NAME_$", ","),
    # Proposals and opinions, which only look like questions
    ("why not|do_not_we|do_not_you &OUST, how|what about we, what if we &OUST, let us, shall we", ", lets"),
    ("^ should|can|could we, ^ do? you|we all|guys? want to &OUST|CHOOSE, ^ want to, let &OUST", ", lets"),
    ("who is up|down|ready to|for, who is &for_NAME_$, who wants to, ANYONE want|wants|down|up to|for", ", lets"),
    ("i am? suggest|propose|thinking to|about|of? &OUST|we, how|what about &OUST", ", lets"),
    ("ANYONE else? think|feel|find, who else thinks|feels|finds, do not you think|find", ", i think"),
    ("am i the only one who|that? think|thinks|thinking|finds, is it just me or", ", i think"),
    ("COMMA right|no|yes|eh|huh ASKING, is not it|he|she $, are not you $, much ASKING", "."),
    ("^ SURELY &NAME_ALONE, ^ &NAME_SETTLED, that|which leaves &NAME", ", it is"),
    ("the only option|one_left|suspect is, you know who is sus ASKING &NAME_$", ", it is"),
    ("^ SURELY &BEAR_$, so SURELY &BEAR_$, so must|has_to|got_to be", ", must be"),
    ("i vote &NAME_IS, my_gut|something tells|is_telling me that?", ", i think"),
    (
        "i am good|fine|ok|okay|in|down|all|up with|for &OUST, i am inclined|tempted to, ^ going to &OUST|CHOOSE",
        ", lets",
    ),
    ("i am starting|beginning to", "i"),
    # Where a new thought begins
    ("but|because|since|although|though|therefore|hence|otherwise|anyway, that|which is why", "."),
    ("and|so|then &OPENER, &lets", ","),
    ("which is|seems|looks &SUS, that|which makes me &sus", ","),
    # What is left over
    ("as well", "too"),
    ("FILLER", ""),
    ("o u t", "out"),
    ("b e a are", "bear"),
)

_CLASSES = {
    # People
    "ME": "i, me, myself",
    "YOU": "you",
    "THEM": "he, she, him, her, they, them, this guy|girl|one|person, that guy|girl|one|person",
    "ANYONE": "does|do? anyone|anybody",
    "A": "such? a, the, one of the?, our, my, your, another, in the?, a? part|member of the?, with the",
    "AND": "and, +",
    "OR": "or",
    "NOT": "not, never, no longer?",
    # Verbs
    "IS": "is, was, has, seems, looks, sounds, feels, acts, must, might, could, can, should, will, am",
    "BE": """
        does|do seem|look|sound, is starting to look|seem|sound, strikes me as, to be
        is|are|am being|acting|looking|sounding|seeming|getting|playing|behaving?, was|were being|acting|looking
        seem|seems|seemed|look|looks|sound|sounds|feel|feels|act|acts|smell|smells|appear|appears to_be?
        must|might|may|could|can|should|would|will|got_to|has_to|have_to|has_got_to|is_got_to be, is going to be
        has|have|is been acting?, being, acting, be, is might|must be
    """,
    "LINK": "BE NOT?, is|are|am NOT being|acting, can|could|would|must|do NOT be|seem|look|sound to_be?",
    "THINK": """
        i am? think|thinking|guess|guessing|believe|bet|betting|say|suspect|feel|know|swear|sure|certain|convinced that?
        i also think|believe|feel|suspect|say, i was thinking &NAME_$, ^ thinking|guessing
        i would|will say|guess|bet, i have a? ANY? feeling|hunch that?, my gut says, my guess|bet is
    """,
    "OUST": """
        vote|voting out|off|of? for|against|on|to? out?, kill|killing, eliminate|eliminating, kick|kicking out?
        nominate|lynch|hang|execute|banish|exile|eject|remove|boot|yeet|evict|oust|whack
        get|getting rid of, take|taking|throw|get out, go after, kill|killing|kick|knock|bump off, knock out, gang up on
    """,
    "CHOOSE": "get, do, try, take, pick, choose, select, target, off, go for|with?, stick|start with",
    "PROPOSING": """
        lets, we should|could|can|must|need_to|have_to?, i will|would|might|may|can|could
        i am going to, i want to, time to
    """,
    # What one can be called
    "BEAR": """
        A? KIND? KIND? bear|bears !HARMLESS, a|the !dead|good|bad|teddy|polar PLAIN bear !HARMLESS
        A? KIND? liar|liars|fake|fraud|culprit|suspect
        A? bad guy|guys|one|girl, the problem|enemy|threat, A? fake|false ROLE, one of them, guilty, evil
        the other|last one, bad news, A? KIND? POACHER
    """,
    "KIND": "spirit|other|second|last|third|real|big|bad|dirty|sneaky|lying|main|top|prime|obvious|final|next|best",
    "HARMLESS": "hunter|hunters|hunting|target|targets|victim|victims|food|bait|name|bear|lover|fan|expert|hug|meal",
    "SUS": """
        A? most|more|too? sus one?, lying, bluffing, faking, deflecting, pretending, hiding something, too? defensive
        too quiet|silent|eager, weird, strange, odd, shifty, sneaky, untrustworthy, problematic, bearish, off $
        off to me, up to something, awfully|oddly|suspiciously|strangely quiet|silent
    """,
    "HUMAN": """
        A? GOODKIND? human|humans, A? good guy|guys|one, innocent, inno, clean, clear, cleared, safe, legit, town
        trustworthy, trusted, honest, telling the truth, on our side|team, one of us
    """,
    "GOODKIND": "simple, plain, normal, regular, innocent, confirmed, good, real, ordinary",
    "PICK": "vote|votes|guess|bet|money|pick|suspect|suspects|suspicion|choice|gut",
    # Roles and their nights
    "TONIGHT": "last night, tonight, at night, in|during the night, all night, overnight, on? night 1|2|3|one|two",
    "GENUINE": "real, true, actual, only, other, second",
    "NOTINPLAY": "friend|target|brother|sister|sibling|fan|type|of|irl, in real life, for a living",
    "TENT": "his|her|their|the|your tent, home",
    "LEAVING": """
        left|leave TENT, left|leave !honey|NAME|ME|us|it|a|some|no|the|early, left|leave a? trail|tracks|footprints
        went|go|was|were|snuck|sneaked|got|came|come out|outside !of_NAME|on_a, moved|move &$|TONIGHT
        went|go somewhere|anywhere, visited|visit someone|somebody|anyone
    """,
    "STAYING": """
        stayed|stay|remained|slept|was|were home|inside|put|asleep|in_TENT|at_home|in_bed
        stayed|stay|slept in? &$|TONIGHT|and, went nowhere
    """,
    "GIVING": "left, gave, given, sent, put, brought, dropped, used",
    "HONEY": "the|my|some? honey",
    # Words that change nothing
    "FILLER": """
        really, actually, definitely, def, defo, deffo, totally, clearly, obviously, obvi, obv, probably, prob, probs
        prolly, certainly, surely, absolutely, literally, honestly, seriously, truly, most? likely|certainly, maybe
        perhaps, possibly, indeed, just, still, so !is, very, super, pretty, quite, kinda, kind of, sort of, sorta
        a bit|little|lil|tad bit?, bit, extremely, highly, hella, lowkey, highkey, mad &sus, real &sus, way &too
        awfully !quiet|silent, slightly, somewhat, rather &sus, mighty, strongly, personally, simply, suddenly
        for sure|real|certain, sure &BE, of course, in fact, after all, all along, tbh, imo, imho, ngl, fr, btw, idk
        omg, wow, hmm, hm, um, uh, oh, ah, ok, okay, well, yeah, yes, yep, yup, yea, hey, hi, yo, alright
        guys, people &COMMA, folks, bro, dude, man, please, right? now, then, again, this time|round, today, like
        both, either, currently, af, as hell, confirmed !human|bear, quick, quickly, fast, damn, freaking, fucking
        instead, always, already
    """,
    "SURELY": "probably, maybe, perhaps, definitely, def, obviously, clearly, surely",
    "OPENING": "so !is, ok, okay, well, hmm, hm, yeah, yes, yep, alright, oh",
    "ALONE": "then|again|too|next? $|because|since",
    "SETTLED": "for sure|certain $, then $",
    "GUESS": "ASKING",  # a real question would put its verb first
    "SURPRISE": "wait, what $, huh, really|seriously ASKING",
    "JOKE": "jk, maybe not $, just kidding|joking, kidding $, COMMA not $",
    # What comes before a statement, and stops it from being the speaker's own
    "OPENER": "i|you|he|she|it|we|they|lets|that_is|OUST, NAME IS",
    "AFRESH": "THINK",
    "IF": """
        if, unless, suppose, supposing, assuming, assume, imagine, whether, in case, even when, lets say|pretend
        one of &NAME
    """,
    "REPORT": """
        said, says, say, saying, told, tells, telling, claims, claimed, claiming, thinks, thought, believes, believed
        feels, insists, wrote, heard, hope, wish, knew, according, suggested, suggests, calls, called, calling, mean
        YOU|THEM|NAME|everyone|people|all|who are|is? think|thinking|believe|sure|convinced, sure &that
    """,
    "QUOTING": "!hope REPORT",
    "QUERY": """
        why, how, what, who, when, where, which, whoever, ^ is|are|was|am|do|did|does !NOT|we, ^ should|can i
        can not believe, wonder, wondering
    """,
    "DENY": "NOT think|believe|feel|suspect that?, doubt that?, no way|chance that?, NOT going|want to, NOT, stop",
    "NEGATIVE": "NOT, nobody, none, nothing, neither, nor, hardly, unlikely, without",
    "OTHERS": """
        THEM, bear|bears|someone|somebody, NAME !YOU|ME|we|lets ANY, you are|will|would|want|keep|all_want
        everyone|everybody|people is|are|was|keeps|wants, ^ good|nice|bad|your !ANY, no|any reason|need|point
        did, was, were, made, wanted, wants, tried, trying, about, after, before, by, for, from, regret, mistake, wrong
    """,
    "WE": "i, we, lets, time to|for, you should|must|need|have",
    "OBJECT": """
        for, with, about, of, to, on, at, against, than, from, by, after, !^ vote, voted, voting, votes, out, trust
        trusts, accuse, accuses, accused, accusing, defend, defends, defended, defending, kill, killed, ate, protected
        picked, chose
        are, were, NAME is
    """,
    "STOP": """
        REPORT, QUERY, IF, NEGATIVE, THEM, we, us, my, this, less, least
        accused, accusing, accuses, finds, finding, found, makes, making, spot, spotting, catch, catching
    """,
    # Who is spoken to, and who is spoken of
    "TURNING": """
        YOU, your, i, we, that is, why, who, what, how, tell, explain, stop, any, thoughts, come on, admit
        are|do|did|can|could|would|have|were|will YOU, is NAME|it|he|she, should|can i, where, when, which
        opinion|opinions, role $, claim $|your
    """,
    "NAMING": """
        OBJECT, vote, is, be, was, are, think, suspect, why, not, and, or, pick, picked, choose, chose, believe
        hate|attack|attacking|blame|blaming|doubt|suspecting|trusting|target|targeting|picking|protect|save|follow
    """,
    "CALLING": "^, YOU, there|here|mean|doing|night|yesterday",
    "SELF": "!to NAMING me, i am",
    "ALLY": "agree with, thanks, thank you, listen to, people saying|voting|accusing",
    "RIGHT": "is? right, has a? ANY? point, said, says, died, is dead|out|gone",
    "TRAILING": """
        IS, are, turn|who|that|fault|birthday|said|died|did|we_lost|time|now|here|again
        voted|had|does|do|got|went|left|wants|knows|thinks|and_i
    """,
    # Questions
    "EVERYONE": "everyone, you all, yall, all of you, all, anyone|anybody, people",
    "PREFACE": "EVERYONE, and, wait, lets, can|could|will, YOU, tell me|us, time to|for, yesterday",
    "YESTERDAY": "yesterday, last night|round|day, previous round|day",
    "EARLIER": "day|round 1|2|3|4|one|two|three, first|second|third day|round, days ago, before yesterday",
    "HAIL": "hey|hi|yo|so|ok|okay|and|but|wait|guys|um|hmm",
    "AUXILIARY": "is|are|am|was|were|do|does|did|can|could|should|would|will|has|have",
    "INQUIRING": """
        what|when|where|how AUXILIARY, who !i|we|YOU|NAME|ever, why, which !is|was|means|makes
        what happened|happens|time, how many|much|long|to, ^ is|was|did|does|can NAME|there|anyone
        are|were|did|do|can|could|would|will YOU|we, have YOU, am|can|should|do i
    """,
    # Greetings and exclamations, which only look like questions
    "CHATTER": """
        how are YOU all? doing? &$|NAME, how is it going, how is everyone doing?, what is up &$|NAME|EVERYONE, sup
        wassup, hello|hiya|howdy|morning|bye|gg there|EVERYONE?, good morning|evening|night|game|luck EVERYONE?
        is? ANYONE here|there|around, are? YOU|we|everyone? all? ready &$|NAME
        who cares|knows|knew &$, who would have thought|guessed, what|why the hell|heck|fuck $, why not $
        ^ wait? what $, wait $, huh, eh, wtf, lmfao|rofl|xd|hehe, ^ right|no|nope|nah|ME|YOU|and|see $
        ^ YOU know $, ^ guess what $, am i right $, ^ YOU know what $, are YOU kidding|joking|serious me?, innit
        COMMA AUXILIARY not? it|that|we|YOU|THEM $, was|were|are|do|did not it|we|YOU|THEM $
    """,
    # Nothing follows that changes the sense
    "ENOUGH": "too|also|myself|next|first|for_this_one|at_this_point? $|sorry",
    "CHOOSING": "going|choose|choosing|select|pick|picking|sticking|suggest|propose with|for?",
}

_SENSES = {
    Sense.ACCUSE: """
        WHO also? LINK also? BEAR|SUS !of_ME|of_NAME
        WHO NOT? a|the? bear|bears|sus|liar|lying|guilty &$|too|THINK|OUST|lets
        WHO lies|lied
        &NAME WHO is ROLE? claim is fake|false|a_lie|bs
        WHO COMMA? stop|quit|keeps lying|pretending|deflecting
        WHO BE? giving|gives|has|got me|off? a? ANY? bear|sus|bad|weird vibes|vibe|energy
        WHO BE|do? talking|talks|talk|protest|protests too much
        WHO BE trying too hard
        WHO GAP sus &$|to_me|too
        WHO was sus
        ^ that|this? is|seems|looks|sounds? sus to_me? $
        ^ that sounds|seems|looks someone? BEAR $
        ^|and is|seems|looks|sounds|must_be|might_be|could_be|has_to_be BEAR $
        ^|it_is|it_seems|i_find_it|that_is SUS that|how &NAME WHO !died|is_dead|was_killed|was_eaten
        WHO makes me sus
        the most sus one|person? is WHO !TRAILING
        ^ &NAME WHO COMMA bear|sus|liar $
        ^ &NAME WHO it is $
        WHO BE_trying|tries to frame|turn|confuse|trick|fool|distract|divert|mislead|deflect|hide
        &NAME WHO COMMA? that_is|sounds? what|something a bear would say
        what a bear would say COMMA? &NAME WHO $
        WHO killed|ate|murdered NAME|THEM
        WHO BE it|the_one|our_guy|in_on_it $
        WHO BE the one who|that killed|ate|did_it
        WHO did it
        it LINK between? WHO !TRAILING
        THINK this LINK WHO !TRAILING
        it LINK WHO who|that is|killed|ate|did_it BEAR?
        THINK it was WHO !TRAILING
        ^ it was WHO $
        it was not WHO !TRAILING
        ^ not &ME WHO &$|it
        ^ must|got_to|has_to|might|could be WHO NAME? $
        A? KIND? bear|bears|liar|culprit|bad_guy|POACHER LINK WHO !TRAILING
        ^ the? bear|bears|sus &NAME WHO $
        !i_know|i_believe THINK is? WHO &ENOUGH
        ^ it &NAME WHO $
        ^ WHO COMMA? i think|guess|bet|say $
        i do? NOT? suspect|accuse|blame|sus|doubt|distrust WHO !IS|are
        ^ suspect &NAME WHO $
        i am suspecting|accusing|blaming|onto|on_to|watching WHO !IS|are
        i_am|i|^ leaning to|toward|towards|on? WHO !IS|are
        i am|feel|am_getting? little|more|most? sus|wary|skeptical|sceptical of|about|on WHO
        ^ sus of &NAME WHO
        watch out for &NAME WHO
        i|we_all|and have|got my|our|some|a? suspicion|suspicions|doubts about|on|of WHO
        &NAME WHO GAP? raises|raised|aroused my? suspicion|suspicions
        i find|found|think WHO BEAR|SUS
        i have|got|get|am_getting a? bad|weird|funny|bear|sus? feeling|hunch|vibe|vibes about|from WHO
        i have|got? my eye|eyes on WHO
        something is|feels|seems? off|sus|weird|wrong about|with WHO
        something about|with WHO is|feels|seems off|sus|weird|wrong
        &NAME WHO is|would_be|gets|has my KIND? PICK
        &NAME WHO is the obvious|best choice|pick
        i bet on WHO
        my KIND? PICK is|are|goes|says|would_be|will_be|COMMA on|for|to? WHO !IS
        that_is|this_is|^ sus COMMA? &NAME WHO $
        &NAME WHO voting|being|staying|saying|accusing ANY? ANY? is|seems|looks sus
        how sus WHO BE
        what WHO said|did|wrote is|was sus
    """,
    Sense.URGE: """
        OUST WHO !IS|are|would
        PROPOSING all? CHOOSE WHO !IS|are|to|a|some
        ^ NAME? get &NAME WHO $
        ^ go_for|go_with|off_with|down_with|how_about &NAME WHO &ENOUGH
        i_am|i|everyone|^ CHOOSING &NAME|THEM WHO &ENOUGH
        get|take|throw|send|put|knock|want WHO out|off|down|home|gone|eliminated|dead
        lets say &NAME WHO $
        &NAME WHO is going down $
        &NAME WHO goes next $
        WHO should|must|needs_to|need_to|has_to|have_to|got_to|has_got_to|ought_to go|die|pay|leave &$|next|first
        WHO should|must|needs_to|has_to be|get eliminated|voted|killed|kicked|out|next|lynched
        ^ i_am? changing|switching to WHO $
        ^ WHO + 1
        ^ + 1 for|on? WHO $
        ^ WHO out|next $
        &NAME WHO is next $
        &YOU WHO are next $
        ^ next is|up? &NAME WHO $
        time for WHO to go|die
        ^ all|everyone|lets on|for WHO $
        why BE WHO being|acting? sus|lying|defensive
    """,
    Sense.DEFEND: """
        WHO also? LINK also? HUMAN
        WHO NOT? a? human|innocent|inno $
        trust|trusting|believe|vouch_for|defend|back|spare WHO !IS|are|to_be
        leave WHO alone
        &NAME|THEM WHO is NOT? the|a real|true|actual ROLE
        the real|true|actual ROLE is &NAME|THEM WHO !TRAILING
    """,
    Sense.SAME: "so is WHO $, ^ and? WHO too $, ^ and? also WHO $, and WHO is? too $",
    Sense.OPPOSITE: "not WHO $, ^ WHO is|are $",
    Sense.CLAIM: """
        i am the|a|your|one_of_the? GENUINE? CLAIMED !NOTINPLAY
        ^ the? GENUINE? CLAIMED here|speaking !IS
        ^ as the|a|your CLAIMED !NOTINPLAY|REPORT|IS
        my role|card is|says|COMMA the? CLAIMED
        i claim|am_claiming the? CLAIMED
        ^ claiming CLAIMED $
        i got|have|drew|was_dealt the? CLAIMED role|card
        the GENUINE? CLAIMED is me
        it is me COMMA? the CLAIMED
    """,
    Sense.SHOWN: "i was|got|have_been shown that? WHO !is_HUMAN|is_NOT, narrator showed me WHO !is_HUMAN|is_NOT",
    Sense.CHECKED: "i have? checked|investigated|inspected|scanned WHO",
    Sense.SEEN: "i saw|got|have_seen WHO $",
    Sense.PROTECTED: "i have? protected|healed WHO, i saved WHO TONIGHT",
    Sense.SAVED: "saved|protected|healed|covered|protecting WHO",
    Sense.TWINNED: """
        ONE is my other|fellow? TWINS !NOTINPLAY
        my other|fellow? TWINS is ONE !TRAILING
        my TWINS COMMA? &NAME ONE
        me|i and ONE are the? two? TWINS
        ONE and|COMMA i|me are the? two? TWINS
        i am &NAME ONE is TWINS
        i am the|a? TWINS with|of ONE
        we are the? two? TWINS !NOTINPLAY
    """,
    Sense.PAIRED: """
        ONE is the other TWINS|one
        the other TWINS|one? is ONE !TRAILING
        ONE is my partner|brother|sister
        my partner|brother|sister is ONE !TRAILING
        ^ with &NAME ONE $
        and? so is &NAME ONE $
    """,
    Sense.TRACKED: """
        i_have|i|^ tracked|trailed|tailed ONE !is_PICK|is_voting|down
        i_have|i|^ followed ONE TONIGHT|to_see|to_TENT
        i followed ONE and|COMMA? &found_no_trail|found_no_tracks
        TONIGHT COMMA? i followed ONE !is_PICK|on|in
        ^^ i followed ONE $$
    """,
    Sense.FOLLOWED: "i_have|i|^|and followed|tracked|watched ONE !is_PICK|is_lead|on|in, i was on ONE TONIGHT",
    Sense.LEFT: """
        ONE did|has|had? NOT? LEAVING
        ^|and|who did? NOT? LEAVING
        saw ONE leave|leaving|go_out|going_out|sneak_out
        found|saw a? trail|tracks|footprints
    """,
    Sense.STAYED: "ONE did|has|had? NOT? STAYING, ^|and|who did? NOT? STAYING",
    Sense.GAVE_HONEY: """
        i_have|i|^ GIVING HONEY TONIGHT? for|to|at|on|with|outside|by|in ONE
        i_have|i|^ GIVING ONE HONEY
        i have? GIVING HONEY &$|TONIGHT
        i honeyed ONE
        my honey went|was to|for ONE
        ONE got my honey
    """,
    Sense.BLOCKED: """
        i|^|and blocked|roleblocked|honeyed ONE
        ONE got HONEY
        honey went|was? to|for|on ONE
        gave|left it|HONEY to|for ONE
        gave ONE HONEY
    """,
    Sense.VISITED: "i visited ONE, i picked|chose|targeted ONE TONIGHT",
    Sense.ASK_WHY: """
        why did|do|would|is|has|does &NAME WHO vote|voting|voted|accuse|accusing|accused|suspect|think|say|trust|defend
        what is your|you_are problem|issue|deal with &NAME|me
        what do YOU have against &NAME|me
        why would NAME|i lie
        ^ why &NAME WHO voted|accused|suspects|trusts|defended
        why is|would|am NAME|i be? BEAR|HUMAN
        why would|should|do|are we|i|everyone OUST|trust|believe|suspect
        why is|does|did everyone OUST|accusing|accuse|suspect|against|after|on
        why OUST
        why do|did|are|would|were|have? YOU
        why not? ME|THEM|that|not|though? $
        why not &NAME
        why &NAME
        how do|did|would YOU know
        how come
        what makes|made YOU think|say|suspect|sure
        what is|are your reason|reasons|reasoning|evidence|proof
        explain !why
        based on what
    """,
    Sense.ASK_SUSPECT: """
        who do|does|would|will|is &NAME WHO suspect|think|vote|voting
        who did &NAME WHO suspect|think
        who do|would|will|are? YOU all? going_to|want_to? suspect|suspecting|think|thinking|vote|voting|pick|say for|of?
        who did YOU suspect|think|say of?
        who does|is|do|are everyone|we suspect|think|thinking|voting for?
        who is|are your KIND? PICK
        who is|are|seems|looks BEAR|sus
        who is it
        who we|YOU voting|thinking for?
        who should|do we|i vote for|out?
        what do? YOU all? think !about|of
        what is your PICK|read|take !on|of|about
        any suspects|suspicions|ideas|idea|thoughts|guesses|leads &$|NAME|EVERYONE|yet|who|on_who|about_who
        your? thoughts &ASKING
        ^ ideas|suspects|suspicions &ASKING
        do YOU suspect anyone|anybody|someone
    """,
    Sense.ASK_ROLE: """
        what|who are YOU &$|NAME
        what is|are your|everyones role|roles
        what|which role|roles are|do|does|is YOU|everyone have?
        what is &NAME WHO is? role
        are YOU A? real? bear|human|innocent|ROLE
        tell|give us|me your role|roles
        claim|reveal|say|share|state your|their|our role|roles
        everyone|lets should? claim roles? $
        ^ role call|claim|claims|check $
        ^ NAME? your? role|roles &ASKING
        ^ NAME claim $
        who is|are the !POACHER ROLE &$|NAME|here
    """,
    Sense.ASK_OPINION: """
        what do|does? YOU|everyone|we all? think|make about|of ONE
        how do|does? YOU|everyone|we all? feel about ONE
        what is|are your thoughts|opinion|read|take|view on|of|about ONE
        ^ NAME? any|your? thoughts|opinion|opinions|read|reads on|about|of ONE
        ^ NAME? what about ONE $
        do|does|would YOU|everyone|anyone|we all? trust|suspect|believe ONE
        ^ NAME? YOU trust|suspect|believe ONE &ASKING
        do YOU all? think|believe that? ONE BE|did_it
        do YOU all? think|believe that? it BE ONE
        ^ NAME? YOU think ONE BE BEAR|SUS|HUMAN &ASKING
        ^ NAME? YOU think it BE ONE &ASKING
        do YOU find ONE SUS
        ^ NAME? is|am ONE BEAR|SUS|HUMAN
        ^ NAME? could|can|does|do ONE be|seem|look|sound BEAR|SUS|HUMAN
        ^ NAME? is_it|could_it_be &NAME ONE $
        ^ NAME? should|can i trust|believe|OUST ONE
    """,
    Sense.ASK_BALLOT: """
        who did|have? YOU|everyone all? voted for|out?
        who did YOU|everyone all? vote|pick|end_up_voting for|out?
        who did|has &NAME WHO vote|voted
        how did YOU|everyone all? vote
        who|what was your vote for|on?
        who got your vote
        ^ NAME? did YOU vote for? NAME|me
    """,
}

ENGLISH = Language(
    code="en",
    spellings=_SPELLINGS,
    keywords=_KEYWORDS,
    joining=_JOINING,
    rewrites=_REWRITES,
    roles=_ROLES,
    classes=_CLASSES,
    senses=_SENSES,
)
