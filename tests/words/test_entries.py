"""Headwords, right forms, matching and sameness."""

import pytest

import crosswidgets as cw
from crosswidgets.words.detecting import detect_language
from crosswidgets.words.entries import Entry, entry_key, same_entry
from crosswidgets.words.headwords import right_forms
from crosswidgets.words.matching import Matcher, matches


def table(text):
    return [tuple(cell.strip() for cell in line.split("  |  ")) for line in text.strip().splitlines()]


FORMS = table("""
en  |  to run  |  run
en  |  (to) run  |  run
en  |  volcano (n.)  |  volcano
en  |  volcano(n)  |  volcano
en  |  volcano n.  |  volcano
en  |  volcano, n.  |  volcano
en  |  volcano [vɒlˈkeɪnəʊ] (noun (C))  |  volcano
en  |  an apple  |  apple
en  |  the solar system  |  solar system
en  |  sofa / couch  |  sofa; couch
en  |  sofa/couch  |  sofa; couch
en  |  to begin, to start  |  begin; start
en  |  mobile phone/cell phone  |  mobile phone; cell phone
en  |  to make/do the bed  |  make the bed; do the bed
en  |  colo(u)r  |  color; colour
en  |  go, went, gone  |  go; went; gone
en  |  go - went - gone  |  go; went; gone
en  |  ready, steady, go  |  ready, steady, go
en  |  bye, bye  |  bye, bye
en  |  to look after sb/sth  |  look after
en  |  to give sb. a hand  |  give a hand
en  |  The Lion King  |  The Lion King; Lion King
en  |  a piece of cake  |  a piece of cake; piece of cake
en  |  to be or not to be  |  be or not to be
en  |  the  |  the
en  |  vitamin A  |  vitamin A
en  |  Henry V  |  Henry V
en  |  1/2  |  1/2
en  |  1,000  |  1,000
en  |  km/h  |  km/h
en  |  AC/DC  |  AC/DC
en  |  f(x)  |  f(x)
en  |  Ca(OH)2  |  Ca(OH)2
en  |  C++  |  C++
en  |  X-ray  |  X-ray
en  |  die hard  |  die hard
es  |  el árbol  |  árbol
es  |  El Perro  |  Perro
es  |  EL PERRO  |  PERRO
es  |  El Señor de los Anillos  |  El Señor de los Anillos; Señor de los Anillos
es  |  alto/a  |  alto; alta
es  |  alto / a  |  alto; alta
es  |  alto, -a  |  alto; alta
es  |  alto(a)  |  alto; alta
es  |  alto (-a)  |  alto; alta
es  |  trabajador/a  |  trabajador; trabajadora
es  |  inglés/esa  |  inglés; inglesa
es  |  el/la estudiante  |  estudiante
es  |  el / la médico/a  |  médico; médica
es  |  el actor/la actriz  |  actor; actriz
es  |  el coche, el carro  |  coche; carro
es  |  el agua (f.)  |  agua
es  |  poder (ue)  |  poder
es  |  lavar(se)  |  lavar; lavarse
es  |  el fin de semana  |  fin de semana
es  |  no, gracias  |  no, gracias
es  |  sí/no  |  sí; no
es  |  a veces  |  a veces
fr  |  l’été (m)  |  été
fr  |  un(e) ami(e)  |  ami; amie
fr  |  heureux/euse  |  heureux; heureuse
fr  |  heureux, -se  |  heureux; heureuse
fr  |  italien/ne  |  italien; italienne
fr  |  acteur/trice  |  acteur; actrice
fr  |  étudiant·e  |  étudiant; étudiante
fr  |  beau, belle  |  beau; belle
fr  |  chien nm  |  chien
fr  |  se laver  |  laver
fr  |  s'il vous plaît  |  s'il vous plaît
fr  |  aujourd'hui  |  aujourd'hui
fr  |  de l'eau  |  eau
de  |  das Café, -s  |  Café
de  |  das Haus, ¨-er  |  Haus
de  |  der Apfel, ¨  |  Apfel
de  |  der Lehrer, -  |  Lehrer
de  |  der Hund -e  |  Hund
de  |  der Hund (-e)  |  Hund
de  |  Hund, der  |  Hund
de  |  Der Hund  |  Hund
de  |  das Haus, die Häuser  |  Haus; Häuser
de  |  die Eltern (Pl.)  |  Eltern
de  |  Lehrer/in  |  Lehrer; Lehrerin
de  |  Lehrer*in  |  Lehrer; Lehrerin
de  |  sich freuen  |  freuen
de  |  jdm. helfen + Dat.  |  helfen
de  |  gehen, ging, ist gegangen  |  gehen; ging; ist gegangen
de  |  zu Hause  |  zu Hause
it  |  lo zaino  |  zaino
it  |  un'amica  |  amica
pt  |  a casa  |  casa
nl  |  het huis  |  huis
sv  |  att läsa  |  läsa
el  |  η θάλασσα  |  θάλασσα
la  |  amicus, -i, m.  |  amicus
la  |  amo, amare, amavi  |  amo; amare; amavi
ru  |  соба́ка  |  собака
en  |  volcano /vɒlˈkeɪnəʊ/  |  volcano
en  |  volcano – noun  |  volcano
en  |  volcano: n.  |  volcano
en  |  v. run  |  run
en  |  a lot of  |  a lot of; lot of
en  |  to my surprise  |  to my surprise
es  |  El Salvador  |  El Salvador; Salvador
fr  |  sportif, ive  |  sportif; sportive
fr  |  grand.e  |  grand; grande
fr  |  chat, n. m.  |  chat
de  |  die Frau, en  |  Frau
de  |  das Auto, s  |  Auto
de  |  der Arzt, Ä-e  |  Arzt
de  |  die Milch, nur Sg.  |  Milch
de  |  e Katze  |  Katze
de  |  an|rufen  |  anrufen
de  |  auf/stehen  |  aufstehen
de  |  das Sofa, -s / die Couch, -s  |  Sofa; Couch
de  |  zu Fuß gehen  |  zu Fuß gehen
la  |  rex, regis, m.  |  rex; regis
la  |  puella, -ae f.  |  puella
zh  |  狗 gǒu  |  狗; gǒu
ja  |  犬（いぬ）  |  犬; いぬ
""")


@pytest.mark.parametrize(("language", "entry", "forms"), FORMS)
def test_right_forms(language, entry, forms):
    assert right_forms(entry, language) == tuple(forms.split("; "))
    assert all(matches(typed, entry, language) for typed in (entry, *forms.split("; ")))


@pytest.mark.parametrize(
    ("language", "entry", "right", "wrong"),
    table("""
es  |  el perro  |  perro; El Perro; un perro; ¡PERRO!  |  el; dog; la perro; perros; pérro
es  |  árbol  |  el arbol; ARBOL  |  àrbol
es  |  el/la estudiante  |  la estudiante; el estudiante  |  la; los estudiante
es  |  ¿Qué tal?  |  que tal  |  que
fr  |  l'œuf  |  l’oeuf; un œuf; OEUF  |  l
de  |  die Straße, -n  |  STRASSE; straße; STRAẞE  |  der Straße; n
de  |  der Löffel  |  Loeffel; loffel  |  die Löffel
tr  |  ılık  |  ILIK  |  ilik; İLİK
tr  |  İzmir  |  izmir; İZMİR  |  ızmır
el  |  ο ήλιος  |  ΗΛΙΟΣ; ήλιοσ; ηλιος  |  ηλιο
th  |  ไม้  |  ไม้  |  ไม; ไม่
hi  |  काम  |  काम  |  कम
vi  |  má  |  MÁ  |  ma; mà
ja  |  がき  |  がき  |  かき
ru  |  ёлка  |  елка  |  ёлки
ru  |  мой  |  МОЙ  |  мои
ar  |  الكِتَاب  |  الكتاب; كتاب  |  كتب
en  |  colour  |  color; the colour  |  colours
en  |  city centre  |  City Center  |  centre
en  |  four  |  FOUR  |  for
en  |  X-ray  |  x ray; xray  |  ray
en  |  1/2  |  ½; 1 / 2  |  12; 1.2; 1 2
en  |  1,000  |  1000  |  100
en  |  -5  |  −5  |  5
en  |  3.14  |  3.14!  |  314
en  |  C  |  c  |  C++; C#
en  |  C#  |  c#  |  C; C++
en  |  H₂O  |  h2o  |  HO
en  |  to look (at)  |  look; look at; to look at  |  at
"""),
)
def test_typed_text(language, entry, right, wrong):
    assert [typed for typed in right.split("; ") if not matches(typed, entry, language)] == []
    assert [typed for typed in wrong.split("; ") if matches(typed, entry, language)] == []


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", ["essen", "Essen", "Maße", "Masse", "der See", "die See", "schon", "schön"]),
        ("es", ["el papa", "el papá", "si", "sí", "el año", "el ano"]),
        (
            "en",
            [
                "C",
                "C++",
                "C#",
                "1/2",
                "12",
                "its",
                "it's",
                "x²",
                "x2",
                "color",
                "colour",
                "every day",
                "everyday",
            ],
        ),
    ],
)
def test_no_entry_scores_for_another(language, words):
    matcher = Matcher(words, language)
    assert [matcher.entries(word) for word in words] == [[word] for word in words]


def test_strict_spelling_forgives_capitals_but_no_accent():
    strict = Matcher([], "es", strict=True)
    assert (strict.form("ÁRBOL", "el árbol"), strict.form("arbol", "el árbol")) == ("árbol", None)


def test_sameness():
    for one, other in [
        ("Café", "cafe\u0301 "),
        ("ice  cream", "Ice Cream"),
        ("STRASSE", "Straße"),
        ("l’eau", "l'eau"),
    ]:
        assert same_entry(Entry(one), Entry(other, "x")) and entry_key(one) == entry_key(other)
    assert same_entry(Entry("IŞIK"), Entry("ışık"), "tr") and entry_key("IŞIK") == entry_key("ışık")
    for one, other in [("Maße", "Masse"), ("C", "C#"), ("1/2", "12"), ("x²", "x2"), ("papa", "papá")]:
        assert not same_entry(Entry(one), Entry(other))
    assert not same_entry(Entry("bank", "for money"), Entry("bank", "of a river"))
    assert not same_entry(Entry("essen"), Entry("Essen"), "de")
    assert same_entry(Entry("hund"), Entry("Hund"), "de")


@pytest.mark.parametrize(
    ("language", "words"),
    table("""
en  |  cell membrane (n.); photosynthesis (n.); artery (n.); to digest; food web; X-ray
en  |  Pikachu; Bulbasaur; Charmander; Squirtle
en  |  Paris; Madrid; Berlin; Roma; Lisbon
en  |  C; C++; C#; 1/2; 12
en  |  piano; pasta; opera; café; taco; banana
es  |  el perro
es  |  perro; gato; casa; sol; luna; mesa; pan; red
fr  |  chien; chat; pain; table; maison; pomme
de  |  essen; Essen; Maße; Masse
de  |  Hund; Hand; Ball; Winter; Kind; Haus
it  |  cane; gatto; casa; sole; luna; mela
pt  |  cachorro; gato; casa; sol; lua; maçã
nl  |  de hond; het huis; de boom; lopen
tr  |  köpek; kedi; ışık; iyi; kitap; deniz
la  |  puella; agricola; amare; bellum; rex; aqua
la  |  rēx, rēgis m.; amō, amāre; puella, -ae f.
sv  |  en hund; ett hus; att läsa; äpple
pl  |  pies; kot; dom; szkoła; książka
id  |  anjing; kucing; rumah; makan; sepeda; kantor; bioskop; kulkas; gratis
cy  |  ci; cath; ysgol; bwrdd; llyfr; afal
ru  |  собака; кошка; дом; школа
uk  |  собака; кішка; будинок; їжа
el  |  ο σκύλος; η γάτα; το σπίτι
hi  |  किताब; पानी; विद्यालय
ar  |  كتاب; مدرسة; بيت
ja  |  犬; ねこ; 学校
zh  |  狗; 猫; 学校
th  |  แมว; บ้าน
vi  |  con chó; mèo; trường học; nước
und  |  நாய்; பூனை; வீடு
"""),
)
@pytest.mark.thorough
def test_a_lists_language(language, words):
    assert detect_language(words.split("; ")) == language


def test_a_games_language_follows_its_list_unless_it_was_chosen():
    spanish, french = ["el perro", "la casa"], ["le chien", "la maison"]
    rules = cw.CrossTalk(keywords=spanish)
    assert (cw.CrossTalk().language, rules.language) == ("en", "es")
    assert rules.with_options(keywords=french).language == "fr"
    assert cw.CrossTalk(keywords=spanish, language="Catalan").with_options(keywords=french).language == "ca"
    assert rules.start(4).view().options.language == "es"
    with pytest.raises(ValueError, match="no language called 'Klingon'"):
        cw.CrossTalk(language="Klingon")


@pytest.mark.parametrize(
    "twin", ["Zoe\u0308", "Zo\u200bë", "ZOË\u3164", "Z\u043eë", "Zoë\ufe0f", "\u2800Zoë"]
)
def test_names_that_look_alike_are_one_name(twin):
    with pytest.raises(ValueError, match="Two players are called"):
        cw.CrossClues().start(["Zoë", twin])
    with pytest.raises(ValueError, match="already called"):
        cw.CrossClues().start(["Zoë", "Zoe"]).rename("Zoe", twin)


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \u2060", "\u0301", "\U000e0041"])
def test_an_invisible_name_is_refused(name):
    with pytest.raises(ValueError, match="cannot be seen"):
        cw.CrossClues().start(["Ada", name])
