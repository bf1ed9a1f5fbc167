"""English, as people type it. The notation is in `games.hearing.patterns`."""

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
    "what is": "whats",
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
    "guru": "seer detective",
    "healer": "doctor doc medic",
}

_KEYWORDS = """
    bear bears mafia killer human humans innocent guru healer suspicious suspect lying liar vote voting eliminate accuse
    think believe trust feeling seems acting lets should dont because definitely probably obviously totally clearly
    actually really maybe checked protected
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
        "i mean, i must|have_to|got_to say that?, i do not care, that|which|this|it means|mean that?, know who it is",
        ",",
    ),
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
    ("the only option|one_left|suspect is", ", it is"),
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
        A? bad guy|guys|one|girl, the problem|enemy|threat, A? fake guru|healer, one of them, guilty, evil
        the other|last one, bad news
    """,
    "KIND": "other|second|last|third|real|big|bad|dirty|sneaky|lying|main|top|prime|obvious|final|next|best",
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
    "TONIGHT": "last night, tonight, at night, in the night",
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
        are|do|did|can|would YOU
    """,
    "NAMING": "OBJECT, vote, is, be, was, are, think, suspect, why, not, and, or, pick, picked, choose, chose, believe",
    "ALLY": "agree with, thanks, thank you, listen to, people saying|voting|accusing",
    "RIGHT": "is? right, has a? ANY? point, said, says, died, is dead|out|gone",
    "TRAILING": """
        IS, are, turn|who|that|fault|birthday|said|died|did|we_lost|time|now|here|again
        voted|had|does|do|got|went|left|wants|knows|thinks|and_i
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
        A? KIND? bear|bears|liar|culprit|bad_guy LINK WHO !TRAILING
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
        &NAME|THEM WHO is the real guru|healer
    """,
    Sense.SAME: "so is WHO $, ^ and? WHO too $, ^ and? also WHO $, and WHO is? too $",
    Sense.OPPOSITE: "not WHO $, ^ WHO is|are $",
    Sense.GURU: """
        i am the|a|your? real|true|actual|only? guru
        ^ real? guru here|speaking
        ^ as the|a|your guru
        my role is the? guru
        i claim guru
        the real? guru is me
        it is me COMMA? the guru
    """,
    Sense.SHOWN: "i was|got|have_been shown that? WHO !is_HUMAN|is_NOT, narrator showed me WHO !is_HUMAN|is_NOT",
    Sense.CHECKED: "i have? checked|investigated|inspected|scanned WHO",
    Sense.SEEN: "i saw|got|have_seen WHO $",
    Sense.HEALER: """
        i am the|a|your? real|true|actual|only? healer
        ^ real? healer here|speaking
        ^ as the|a|your healer
        my role is the? healer
        i claim healer
        the real? healer is me
        it is me COMMA? the healer
    """,
    Sense.PROTECTED: "i have? protected|healed WHO, i saved WHO TONIGHT",
    Sense.SAVED: "saved|protected|healed|covered|protecting WHO",
    Sense.ASK_WHY: """
        why did|do|would|is|has|does &NAME WHO vote|voting|voted|accuse|accusing|accused|suspect|think|say
        why do|did|are|would|were|have? YOU
        why ME|THEM|that|not|though? $
        why &NAME
        how do|did|would YOU know
        how come
        what makes|made YOU think|say|suspect|sure
        what is|are your reason|reasons|reasoning|evidence|proof
        explain !why
        based on what
    """,
    Sense.ASK_SUSPECT: """
        who do|does|would|will|is|did &NAME WHO suspect|think|vote|voting
        who do|would|will|are|did? YOU going_to|want_to? suspect|suspecting|think|thinking|vote|voting|pick|say for|of?
        who is|are your KIND? PICK
        who is|are the|a? bear|bears|sus
        who is it
        who should|do we|i vote for|out?
        what do? YOU think !about|of
        what is your PICK|read|take
        any suspects|suspicions|ideas|thoughts|guesses
        your? thoughts &ASKING
        do YOU suspect anyone|anybody|someone
    """,
    Sense.ASK_ROLE: """
        what|who are YOU &$|NAME
        what is your role
        what|which role are|do YOU have?
        what is &NAME WHO is? role
        are YOU A? real? bear|human|guru|healer|innocent
        tell|give us|me your role
        claim|reveal your role
        your? role &ASKING
    """,
}

ENGLISH = Language(
    spellings=_SPELLINGS, keywords=_KEYWORDS, joining=_JOINING, rewrites=_REWRITES, classes=_CLASSES, senses=_SENSES
)
