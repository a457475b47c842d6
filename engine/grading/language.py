"""Telling other languages from English.

Statistical detectors name a language for keyboard mashing and for "O(n), a heap" too. So a text is
foreign only on positive evidence: another script, or another language's everyday words.
"""

# ruff: noqa: SIM905 (word lists read better as text)

import re
import unicodedata

ENGLISH = frozenset(
    """the of and to is it that you for with this are be not but or if then when which each we they can
    would will has have from by at on its there because than into only one just use what how does don
    i my both all out up it's an was""".split()
)
EVERYDAY_WORDS = {
    "Spanish": """el la los las un una unos que del por para con es son está se su lo pero como más porque
        cuando cada hay muy sin sobre también entonces puede usa usaría de en y al le este esta tiene""",
    "Portuguese": "não uma um são com mais quando então isso pode você ao na nas é em da das ou pois seu eu",
    "French": """les des une est sont dans pour avec sur pas qui ce cette nous vous il elle mais donc parce
        chaque du au et je ne peut être""",
    "Italian": "di che è sono della delle degli gli nel nella più perché ogni anche può viene questo si",
    "German": """der das und ist nicht ein eine einen einem mit für von zu auf dem wird werden sich auch oder
        wenn dann weil kann ich sind bei nur dass aus""",
    "Dutch": "het een van niet zijn voor dat maar ook wordt worden omdat je ik bij naar deze",
    "Nordic": "och att är som inte ett av på för og er ikke til det med kan har",
    "Polish": "jest nie się że jak przez dla oraz czy są jeśli tylko może aby który która",
    "Czech": "že jsou nebo když aby jako pokud protože který také",
    "Romanian": "și în cu pentru nu sunt să dacă pe",
    "Turkish": "ve bir bu için ile olarak çok daha ama her değil gibi sonra olur ise",
    "Indonesian": "yang dan untuk dengan tidak ini itu dari adalah akan pada bisa karena jika saya",
    "Vietnamese": "là của và không có được các một để trong khi cho này sẽ thì",
    "Tagalog": "ang ng mga sa ay hindi ito kung lang",
    "Hindi in Latin letters": "hai hain mein ka ki ke ko nahi aur kya hota hoti karta karte liye toh yeh",
    "Swahili": "kwa ya wa katika ni kama lakini hii",
    "Finnish": "ja ei että joka kun mutta ovat koska jos",
    "Hungarian": "az és hogy nem egy vagy csak mert",
}
FOREIGN = frozenset(word for words in EVERYDAY_WORDS.values() for word in words.split()) - ENGLISH
WORD = re.compile(r"[^\W\d_]+")
OTHER_SCRIPT_SHARE = 0.3
FOREIGN_WORD_SHARE = 0.12


def is_foreign(text: str) -> bool:
    words = WORD.findall(unicodedata.normalize("NFKC", text).lower())
    letters = "".join(words)
    other_script = sum(
        not unicodedata.name(letter, "").startswith("LATIN") for letter in letters if letter > "z"
    )
    if other_script >= 2 and other_script > OTHER_SCRIPT_SHARE * len(letters):
        return True
    foreign = [word for word in words if word in FOREIGN or (len(word) > 1 and not word.isascii())]
    english = sum(word in ENGLISH for word in words)
    if len(set(foreign)) < 2 or FOREIGN.isdisjoint(foreign):
        return False
    return len(foreign) > max(english, FOREIGN_WORD_SHARE * len(words))
