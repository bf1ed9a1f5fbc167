"""Spanish, as people type it on both sides of the Atlantic. The notation is in `games.hearing.patterns`.

A verb often carries its subject, so "soy" is among the words for ME and "eres" among those for YOU.
"""

from games.hearing.bear_game.language import Language, Sense

_SPELLINGS = {
    "que": "q k ke",
    "porque": "xq pq porq xk",
    "por": "x",
    "tambien": "tb tmb tambn",
    "quien": "kien quienes",
    "a el": "al",
    "de el": "del",
    "es": "=",
    "y": "e &",
    "eres": "sos",
    "tu": "vos usted",
    "voto": "boto",
    "votaba": "votó voté",
    "vale": "sí",
    "oso": "osa osito osita 🐻 🧸 bear lobo loba asesino asesina impostor impostora traidor traidora mafia mafioso",
    "osos": "osas lobos asesinos impostores traidores",
    "humano": "humana aldeano aldeana civil",
    "humanos": "humanas aldeanos",
    "sospechoso": "sospechosa sospechosos sospechosas sospechosisimo sospechosisima turbio turbia",
    "mentiroso": "mentirosa mentirosos",
    "raro": "rara raros rarito rarita extrano extrana",
    "callado": "callada callados calladito calladita",
    "guru": "vidente",
    "sanador": "sanadora curandero curandera medico medica doctor doctora healer",
    "un": "una",
    "otro": "otra",
}

_KEYWORDS = """
    humano inocente guru sanador sospechoso sospechosa sospecho sospechas mintiendo mentiroso culpable votar votemos
    voten eliminar confio definitivamente obviamente claramente seguramente investigue protegi
"""
_JOINING = ("creo", "que", "no", "es", "un", "el", "oso", "voto", "por")

_REWRITES = (
    ("100 por_ciento?, por cien|ciento, sin ninguna? duda|dudas, no hay|tengo duda|dudas de? que?, no solo", ""),
    ("si me preguntas|preguntan|preguntais, si quieren|quereis|quieres ganar, si o si, si no me equivoco", ""),
    ("como|ya les|os|te? dije que?, les|os|te digo que, no se &$|pero, creeme|creanme|creedme, ^ si $", ","),
    ("por que no &votamos|echamos|sacamos|eliminamos, y si &votamos|echamos|sacamos|eliminamos", ","),
    ("COMMA no|verdad|cierto|eh ASKING, verdad ASKING", "."),
    ("porque &ASKED", "por que"),
    ("porque &$", "por que"),
    ("pero|aunque|porque, asi que, ya que, por eso, por lo tanto", "."),
    ("sino que?", ","),
    ("^ es|esta claro|obvio|evidente que", ","),
    ("y|entonces &OPENER", ","),
    ("FILLER", ""),
)

_CLASSES = {
    # People
    "ME": "yo, soy, estoy, mi, fui",
    "YOU": "tu, ti, eres, estas, pareces, fuiste",
    "THEM": "ella, el !oso|otro|guru|sanador|mas|malo|ultimo|segundo|culpable|mentiroso|que",
    "A": "un, el, la, los, las, unos, uno|un de los, otro, mi, nuestro",
    "AND": "y a?, ni a?",
    "OR": "o|u a?",
    "NOT": "no, nunca, tampoco, jamas, ni",
    # Verbs
    "IS": "es, esta, era, fue, parece, tiene, debe, puede, ha",
    "BE": """
        es|son|sea|sean|sera|seria|somos, esta|estan|este|anda siendo|actuando?, me? parece|parecen ser?
        se ve, actua como?, tiene|tienen que ser, debe|deben de? ser, puede|podria ser, va a ser
        me? huele|suena a?, tiene pinta|cara de
    """,
    "THINK": """
        yo? creo|pienso|digo|diria|opino|apuesto|sospecho|se|siento|juro a? que, me parece|da que, para mi que?
        estoy seguro|segura|convencido|convencida de? que
    """,
    "OUST": """
        voto|vota|voten|votad|votemos|votamos|votar|votare|votaria|votando|votale|votenle todos? a|por|contra|para?
        echemos|echamos|echen|echad|echar|saquemos|sacamos|saquen|sacad|sacar|expulsemos|expulsen|expulsar a?
        eliminemos|eliminamos|eliminen|eliminad|eliminar|matemos|matamos|maten|matad|matar|linchemos|linchar a?
        votes|voteis a|por|contra, vamos|voy|todos a? por|contra, a por
    """,
    # What one can be called
    "BEAR": """
        A? KIND? oso|osos, A? KIND? mentiroso|culpable|culpables|farsante, el|la|los malo|mala|malos, uno|un de ellos
        A? falso|falsa guru|sanador
    """,
    "KIND": "otro, ultimo, ultima, segundo, verdadero, maldito, principal, gran",
    "SUS": "A? KIND? mas|demasiado? sospechoso|raro, sus $, mintiendo, fingiendo, demasiado callado, a la defensiva",
    "HUMAN": """
        A? simple? humano|humanos, inocente|inocentes, limpio|limpia, de fiar|confianza, de los buenos|nuestros
        confiable, diciendo la verdad
    """,
    "PICK": "voto|sospechoso|apuesta|candidato|candidata|sospecha",
    "TONIGHT": "anoche, esta noche, por la noche",
    "ASKED": "me|lo|le? votas|votaste|acusas|acusaste|dices|dijiste|crees|sospechas|piensas, yo $, a mi $",
    # Words that change nothing
    "FILLER": """
        muy, super, re, tan, bastante, medio, algo &sospechoso|raro, bien &sospechoso|raro, un poco, claramente
        obviamente, definitivamente, seguramente, probablemente, totalmente, realmente, sinceramente, literalmente
        seguro|obvio|claro|fijo que? !de, quizas, quiza, tal vez, a lo mejor, capaz que?, de verdad, en serio, ya, ahora
        casi, para? nada &de|en
        hoy, pues, bueno &$|NAME|yo|THINK|OUST, vale, ok, oye, hola, eh, mmm, jaja, jajaja, jeje, xd, chicos, chicas
        gente, amigos, tio, wey, che, por favor, porfa, entonces, todavia, aun, solo, mejor, esta vez|ronda, de nuevo
    """,
    "GUESS": "quizas, quiza, tal vez, a lo mejor, creo",
    "SURPRISE": "espera, en serio",
    "JOKE": "es|era broma, bromeo, jk",
    # What comes before a statement, and stops it from being the speaker's own
    "OPENER": "yo|tu|ella|es|soy|eres|no|THINK|OUST, el|NAME no? IS",
    "AFRESH": "^ THINK, yo THINK",
    "IF": "si, supongamos, suponiendo, imagina, imaginen, a menos que, en caso, ojala, salvo que, segun",
    "REPORT": """
        dice, dijo, dicen, dijeron, dices, dijiste, dicho, diciendo, decir, decia, cree, creen, crees, creeis, piensa
        piensan, piensas, pensaba, pense, creia, crei, afirma, asegura, insiste, espero, sabia, significa, no digo|dije
    """,
    "QUERY": "por que, quien, como, cuando, cual, donde, el|la|los que, no estoy seguro|segura, no se",
    "DENY": "NOT creo|pienso|me_parece que, dudo que, NOT voy|vamos a, NOT hay que, NOT quiero, NOT me?",
    "NEGATIVE": "NOT, nadie, nada, ninguno, sin",
    "OTHERS": "THEM, oso|osos|alguien, NAME, quiere|quieren|quieres|queria|va|van|vas|iba|hizo|intento|por|tras|de|al",
    "WE": "yo, hay que, vamos a, tenemos que, debemos, deberiamos, propongo, quiero, voy a",
    "OBJECT": "a, por, con, de, en, contra, sobre, para",
    "STOP": "REPORT, QUERY, IF, NEGATIVE",
    # Who is spoken to, and who is spoken of
    "TURNING": "YOU|yo|te|por_que|quien|a_quien|de_quien|que|cual|como|explica|explicate|dinos|dime|mientes|creo",
    "NAMING": "OBJECT, es, sea, ser, son, fue, que, no, y, o",
    "ALLY": "acuerdo con, gracias",
    "RIGHT": "tiene razon, dijo, dice, murio, esta muerto|muerta|fuera",
    "TRAILING": "IS, quien|el_que|la_que",
}

_SENSES = {
    Sense.ACCUSE: """
        WHO tambien|si? NOT? BE tambien? BEAR|SUS
        &ME|YOU WHO siendo|actuando? BEAR|SUS
        ^ &NAME WHO oso|sospechoso|mentiroso|culpable|sus $
        ^ THINK? NOT? BE BEAR|SUS &$|y
        WHO NOT? nos? miente|mienten|mintio|mientes
        WHO oculta|esconde algo
        WHO mato|se_comio a NAME
        ^ THINK? NOT? BE|fue|ha_sido WHO BEAR? !TRAILING
        ^ THINK? NOT? eres|fuiste &tu WHO BEAR? !TRAILING
        sea|sean WHO !TRAILING
        A? KIND? oso|osos|culpable|mentiroso NOT? BE|eres WHO !TRAILING
        THINK &NAME WHO $
        ^ &NAME WHO COMMA? creo $
        sospecho|desconfio|dudo de WHO
        acuso|culpo|senalo a WHO
        apuesto por WHO
        mi|mis KIND? PICK es|son|va|sera a|para|por|contra? WHO
        &NAME|yo WHO no es|soy|fui|fue $
        ^ no soy|fui &yo WHO
        WHO me da mala espina
        que sospechoso|raro esta|es? &NAME WHO $
    """,
    Sense.URGE: """
        OUST WHO !IS|son
        hay que echarlo|echarla|sacarlo|sacarla|votarlo|votarla|votarle|eliminarlo|eliminarla
        votenlo|votenla|votadlo|votadla|echenlo|echenla|saquenlo|saquenla
        ^ fuera &NAME WHO $
        ^ &NAME WHO fuera|+_1 $
        WHO tiene_que|debe irse|salir|morir|caer
    """,
    Sense.DEFEND: """
        WHO tambien|si? NOT? BE tambien? HUMAN
        &ME|YOU WHO HUMAN
        ^ THINK? NOT? BE HUMAN &$|y
        WHO NOT? dice|digo la verdad
        WHO NOT? me da|inspira confianza
        confio|confien|confiad|confia|confies|creo en WHO
        fio|fien|fieis|fies de WHO
        le? creo|defiendo|apoyo a WHO
        dejen|dejad|deja en paz a WHO
        dejen|dejad|deja a WHO en paz
    """,
    Sense.SAME: "^ y? WHO tambien|tampoco $, y WHO tambien $, ^ y? tambien WHO $",
    Sense.OPPOSITE: "^ no a? &NAME WHO $, ^ a? &NAME WHO no|si $",
    Sense.GURU: """
        soy yo? el|la|un|su|vuestro? verdadero|verdadera? guru
        el|la verdadero|verdadera? guru soy yo
        ^ aqui el|la? guru
        ^ como guru
        mi rol|papel es el? guru
    """,
    Sense.SHOWN: "me mostraron|ensenaron|mostro|enseno a WHO",
    Sense.CHECKED: "investigue|revise|comprobe|mire|chequee a WHO, he investigado|revisado|comprobado|mirado a WHO",
    Sense.SEEN: "vi|he_visto a WHO $",
    Sense.HEALER: """
        soy yo? el|la|un|su|vuestro? verdadero|verdadera? sanador
        el|la verdadero|verdadera? sanador soy yo
        ^ aqui el|la? sanador
        ^ como sanador
        mi rol|papel es el? sanador
    """,
    Sense.PROTECTED: "protegi|cure|he_protegido|he_curado a WHO, anoche salve a WHO, salve a WHO TONIGHT",
    Sense.SAVED: "salve|he_salvado a WHO",
    Sense.ASK_WHY: """
        por que !IS|NAME_IS
        como lo? sabes
        en que te basas
        explicate|explica|explicanos|explicame
        que pruebas tienes
    """,
    Sense.ASK_SUSPECT: """
        de? quien sospecha &NAME WHO
        quien sospechas|desconfias|crees|piensas|votas|votarias|votaras|vas_a_votar|acusas|dices tu?
        quien es|son el|los|tu oso|osos|sospechoso
        quien te parece
        que opinas|piensas|crees|dices tu? !de|sobre
        algun|alguna sospechoso|sospecha|idea
    """,
    Sense.ASK_ROLE: """
        que|quien eres tu? &$|NAME
        cual es tu rol|papel
        que rol|papel tienes|eres|te_toco
        dinos|dime|di tu rol|papel
        eres tu? A? oso|humano|guru|sanador|inocente COMMA? &ASKING|NAME_ASKING|o
    """,
}

SPANISH = Language(
    spellings=_SPELLINGS, keywords=_KEYWORDS, joining=_JOINING, rewrites=_REWRITES, classes=_CLASSES, senses=_SENSES
)
