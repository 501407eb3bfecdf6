### Polish. Machine-made, and not yet checked by native speakers. The comments for translators are in en.ftl.
###
### Terms: pasjans Skorpion; kolor (suit, explained by "pik na pik"): trefl, karo, kier, pik; as, walet, dama, król;
### kolumna, pusta kolumna, rezerwa, sekwens (run), rozdanie (a deal), rozdanie dnia (daily deal), partia (a game),
### wariant (the rules chosen), poziom (difficulty), seria (streak), wyłożyć (to deal the reserve),
### odkryta and zakryta (face up and down), odkryć (to turn up), przykryć and odsłonić (to cover and uncover),
### zwolnić (to empty a column), Cofnij (Undo), Ponów (Redo), Przewiń wstecz (Rewind), Podpowiedź (Hint),
### Rozwiązanie (Show me), Analiza (Review), trener (coach), zadanie (puzzle), pułapka (trap), jakość gry (Skill),
### nawyk (habit), łańcuch (chain), metoda (the method), ranking (rating), rywal (the friend who sent a result).
### The player is "ty", with no gendered verb forms. A sign such as Q♠ does not decline, so "karta" carries its case and gender.

language-name = Polski
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
card-sign = { $face }
card-name =
    { $case ->
        [accusative]
            { $rank ->
                [A] asa
                [2] dwójkę
                [3] trójkę
                [4] czwórkę
                [5] piątkę
                [6] szóstkę
                [7] siódemkę
                [8] ósemkę
                [9] dziewiątkę
                [T] dziesiątkę
                [J] waleta
                [Q] damę
               *[K] króla
            }
        [genitive]
            { $rank ->
                [A] asa
                [2] dwójki
                [3] trójki
                [4] czwórki
                [5] piątki
                [6] szóstki
                [7] siódemki
                [8] ósemki
                [9] dziewiątki
                [T] dziesiątki
                [J] waleta
                [Q] damy
               *[K] króla
            }
       *[nominative] { rank-name }
    } { $suit ->
        [C] trefl
        [D] karo
        [H] kier
       *[S] pik
    }
rank-name =
    { $rank ->
        [A] as
        [2] dwójka
        [3] trójka
        [4] czwórka
        [5] piątka
        [6] szóstka
        [7] siódemka
        [8] ósemka
        [9] dziewiątka
        [T] dziesiątka
        [J] walet
        [Q] dama
       *[K] król
    }
suit-name =
    { $suit ->
        [C] trefle
        [D] kara
        [H] kiery
       *[S] piki
    }
card-words =
    .ranks = asa/jedynka/jeden, dwa/dwójkę, trzy/trójkę, cztery/czwórkę, pięć/piątkę, sześć/szóstkę, siedem/siódemkę, osiem/ósemkę, dziewięć/dziewiątkę, dziesięć/dziesiątkę/dycha, waleta/jopek/W, damę/królowa/D, króla
    .suits = trefl/trefla/trefli/treflowy/treflowa/żołądź/zoladz/krzyż, karo/kar/karowy/karowa/dzwonek/dzwonki, kier/kiera/kierów/kierowy/kierowa/serce/czerwień/czerwo, pik/pika/pików/pikowy/pikowa/wino
    .between = w/kolorze/koloru
both = { $first } i { $second }
either = { $first } lub { $second }
list-comma = { $first }, { $second }
move-count =
    { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }
card-count =
    { $cards ->
        [one] { $cards } karta
        [few] { $cards } karty
       *[many] { $cards } kart
    }
grade-name =
    { $grade ->
        [easy] łatwy
        [medium] średni
        [expert] ekspercki
       *[hard] trudny
    }
game-name =
    { $kind ->
        [daily] Rozdanie dnia { $day }
        [position] Twoja pozycja
       *[deal] Rozdanie { $deal }
    }
    .inline =
        { $kind ->
            [daily] rozdanie dnia { $day }
            [position] twoja pozycja
           *[deal] rozdanie { $deal }
        }
    .graded =
        { game-name } · { $grade ->
            [easy] łatwe
            [medium] średnie
            [expert] eksperckie
           *[hard] trudne
        }
move-name =
    { $way ->
        [reserve] wyłożenie rezerwy
        [column] { CARD($card) } do kolumny { $column }
       *[card] { CARD($card) } na { CARD($target) }
    }
    .button =
        { $way ->
            [reserve] Rezerwa
            [column] { move-name }
           *[card] { CARD($card) }
        }
    .order =
        { $way ->
            [reserve] Wyłóż rezerwę
            [column] Przenieś { CARD($card) } do kolumny { $column }
           *[card] Przenieś { CARD($card) } na { CARD($target) }
        }
card-in-column =
    { $column ->
        [0] { $face } (w rezerwie)
       *[other] { $face } (kolumna { $column })
    }
    .nth =
        { $nth ->
            [0] { $face } (zakryta karta w kolumnie { $column })
            [1] { $face } (pierwsza taka karta w kolumnie { $column })
            [2] { $face } (druga taka karta w kolumnie { $column })
            [3] { $face } (trzecia taka karta w kolumnie { $column })
           *[4] { $face } (czwarta taka karta w kolumnie { $column })
        }


## The rule sets

rules-open = Odkryty
    .summary = Wszystkie karty w kolumnach są odkryte, więc możesz zaplanować całą grę.
    .layout = { layout-seven-columns }
rules-classic = Klasyczny
    .summary = Dwanaście kart jest na początku zakrytych. Jest trudniej i trzeba trochę szczęścia.
    .layout = { layout-seven-columns } W kolumnach 1–4 pierwsze trzy karty są zakryte. Każda odkrywa się, gdy nic już na niej nie leży.
rules-scorpion-ii = Skorpion II
    .summary = Jak Klasyczny, ale zakrytych jest tylko dziewięć kart.
    .layout = { layout-seven-columns } W kolumnach 1–3 pierwsze trzy karty są zakryte. Każda odkrywa się, gdy nic już na niej nie leży.
rules-wasp = Osa
    .summary = Jak Klasyczny, ale pustą kolumnę może zająć dowolna karta.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Trzy myszki
    .summary = Dziesięć krótkich kolumn, dziewięć zakrytych kart i dwie w rezerwie, do użycia w dowolnej chwili.
    .layout = Talię rozkłada się w dziesięć kolumn po pięć kart, a pozostałe dwie karty tworzą rezerwę. W kolumnach 8–10 pierwsze trzy karty są zakryte. Każda odkrywa się, gdy nic już na niej nie leży.
layout-seven-columns = Talię rozkłada się w siedem kolumn po siedem kart, a pozostałe trzy karty tworzą rezerwę.
rules-one-suit = Jeden kolor
    .summary = Jak Klasyczny, ale tylko z pikami.
    .layout = W talii są same piki, a każda karta występuje cztery razy. { layout-of-several-targets }
rules-two-suits = Dwa kolory
    .summary = Jak Klasyczny, ale tylko z pikami i kierami.
    .layout = W talii są tylko piki i kiery, a każda karta występuje dwa razy. { layout-of-several-targets }
rules-scorpion-tail = Ogon skorpiona
    .summary = Jak Klasyczny, ale czerwone karty kładzie się na czarne, a czarne na czerwone.
    .layout = { rules-classic.layout }
layout-of-several-targets = Z 52 kart układa się siedem kolumn po siedem, a pozostałe trzy karty tworzą rezerwę. W kolumnach 1–4 pierwsze trzy karty są zakryte. Każda odkrywa się, gdy nic już na niej nie leży.


## The page

site-name = Skorpion
site-title = Pasjans Skorpion
site-description = { $title }: za darmo, w spokoju, także bez internetu.
needs-script = { $name } wymaga JavaScriptu.
not-started = Gra się nie uruchomiła. Za pierwszym razem potrzebuje internetu, a przeglądarka musi być z 2022 roku lub nowsza.
from-disk = Ta strona działa tylko w witrynie internetowej. Aby grać na tym komputerze, potrzebujesz gry w jednym pliku. Osoba, od której masz ten folder, może utworzyć taki plik tym poleceniem:
new-version = Jest nowa wersja.
reload = Odśwież
not-saving = Ta przeglądarka nie zapisuje twojej partii. Po odświeżeniu strony partia przepadnie.


## Shared buttons

back = Wstecz
close = Zamknij
copy = Kopiuj
dismiss = Ukryj
play = Graj
resume = Wznów
reopen = Otwórz
share = Udostępnij
try-again = Jeszcze raz
why = Dlaczego?
back-to-game = Wróć do partii


## The toolbar, the counters and the menu

toolbar = Gra
undo = Cofnij
    .nothing = Nie ma czego cofnąć.
redo = Ponów
    .nothing = Nie ma czego ponowić.
restart = Od nowa
    .nothing = Jesteś już na początku partii.
hint = Podpo­wiedź
new-deal = Nowe rozdanie
    .in-lesson = To przerwałoby lekcję. Aby z niej wyjść, wybierz „Pomiń”.
menu = Menu
score-runs = Sekwensy
score-progress = Postęp
    .value = Karty ułożone po kolei: { $cards } z 52
score-moves = Ruchy
score-time = Czas
pause = Pauza
    .title = Pauza
    .text = Czas zatrzymany.
finish = Dokończ
    .offer = Wygraną masz już w kieszeni.
no-moves = Brak ruchów
    .slides = Brak przydatnych ruchów
only-slides = Pozostałe ruchy tylko przerzucają karty tam i z powrotem i nic nie dają.
no-move-is-left = Nie ma już ruchów.


## The board

board = Stół
    .keys = Strzałki przechodzą między kartami, Enter przenosi kartę, a znak zapytania pokazuje listę klawiszy.
board-fold = Od { NAME($first, case: "genitive") } do { NAME($last, case: "genitive") }, zwinięte
board-column =
    { $cards ->
        [0] Kolumna { $column }, pusta
       *[other]
            { $faceDown ->
                [0] Kolumna { $column }, { card-count }
                [one] Kolumna { $column }, { card-count }, w tym { $faceDown } zakryta
                [few] Kolumna { $column }, { card-count }, w tym { $faceDown } zakryte
               *[many] Kolumna { $column }, { card-count }, w tym { $faceDown } zakrytych
            }
    }
    .choice = Kolumna { $column }
board-reserve = Wyłóż rezerwę
    .shown = Wyłóż rezerwę: { $names }
    .spare = Rezerwa, { card-count }
    .spent = Rezerwa jest pusta
can-take = Na { CARD($card) } można położyć { CARD($follower) }.
which-column = Do której kolumny przenieść { CARD($card) }?
    .before-reserve = { which-column } Rezerwa zostanie wyłożona do kolumn 1–{ $last }.
fan-advice = Naciśnij i przytrzymaj długą kolumnę, aby ją rozsunąć.
one-tap = Wystarczyło jedno dotknięcie, aby przenieść { CARD($card) }.
    .offer = Wolisz najpierw dotykać karty, a potem miejsca dla niej?
    .accept = Użyj dwóch dotknięć
    .where = Dwa dotknięcia włączysz w menu „{ settings }”.


## Why a move is refused

refusal-unseen = Ta karta jest zakryta.
refusal-placed = { CARD($card) } już leży na { CARD($target) }.
refusal-same-column = { CARD($card) } pasuje tylko na kartę { CARD($target) }, a ta leży w tej samej kolumnie.
refusal-covered = { CARD($card) } pasuje tylko na kartę { CARD($target) }, a ta leży pod innymi kartami.
refusal-target-unseen = { CARD($card) } pasuje tylko na kartę { CARD($target) }, a ta jest jeszcze zakryta.
refusal-target-spare = { CARD($card) } pasuje tylko na kartę { CARD($target) }, a ta jest jeszcze w rezerwie.
refusal-no-space = Króla można przenieść tylko do pustej kolumny, a takiej nie ma.
refusal-king-on-card = Króla można przenieść tylko do pustej kolumny.
refusal-not-king = Pustą kolumnę może zająć tylko król.
refusal-on-ace = Na asa nie można nic położyć.
refusal-wrong-suit = Nie ten kolor: { CARD($card) } pasuje tylko na { CARD($target) }.
refusal-wrong-rank = Nie ta wartość: { CARD($card) } pasuje tylko na { CARD($target) }.
refusal-none-empty = Nie ma pustej kolumny.
refusal-no-such-column = Nie ma takiej kolumny.
refusal-slot = Tu nie trzeba nic przenosić. Karty ułożone od króla do asa trafią tu same.
refusal-reserve-spare = Karty z tej rezerwy przenosi się pojedynczo.
refusal-reserve-spent = Rezerwa jest pusta.
refusal-no-target = Kartę { CARD($card) } da się przenieść, gdy na końcu innej kolumny znajdzie się { $targets }.
refusal-no-other-target = { CARD($card) } już leży na pasującej karcie, a żadna inna kolumna nie kończy się kartą { $targets }.
refusal-no-fit = { CARD($card) } pasuje tylko na { $targets }.
refusal-own-column = { CARD($card) } już jest w tej kolumnie.
refusal-names-source = W tym wariancie w zapisie ruchu nie podaje się kolumny, z której pochodzi karta.


## Settings

settings = Ustawienia
    .play = Gra
    .display = Wygląd
    .controls = Sterowanie
setting-language = Język
    .offline = Nie udało się wczytać języka „{ $language }”. Spróbuj ponownie, gdy połączysz się z internetem.
setting-deals = Nowe rozdania
    .note = Każde rozdanie da się wygrać, chyba że wybierzesz „{ setting-deals.any }”
    .level = Według rankingu
    .winnable = Dowolny poziom
    .easy = Łatwe
    .medium = Średnie
    .hard = Trudne
    .expert = Eksperckie
    .any = Losowe
setting-verdicts = Po każdym ruchu mów, czy mogę jeszcze wygrać
setting-hints = Podpowiedzi
    .note = Podpowiedzi, które podglądają zakryte karty, znajdą drogę do wygranej, jeśli taka istnieje
    .winning = Podglądają
    .fair = Nie podglądają
setting-movable = Zaznaczaj karty, które można przenieść
setting-sound = Dźwięk
setting-speed = Tempo
    .note = Jak szybko przesuwają się karty, także po użyciu przycisku „{ show-me }”
    .slow = Wolne
    .normal = Zwykłe
    .fast = Szybkie
setting-theme = Motyw
    .system = Systemowy
    .light = Jasny
    .dark = Ciemny
setting-table = Stół
    .desert = Pustynia
    .felt = Zielone sukno
    .sea = Morze
setting-backs = Rewersy kart
    .scorpion = Skorpion
    .lattice = Kratka
    .compass = Kompas
setting-counters = Zegar i liczniki
setting-four-colour = Talia czterobarwna
    .note = Poza wariantem „{ rules-scorpion-tail }”, gdzie czerwone kładzie się na czarne
setting-large-print = Duże oznaczenia
setting-left-handed = Dla leworęcznych
setting-two-taps = Dotknij karty, potem jej miejsca
    .note = Żadna karta się nie ruszy, dopóki nie wskażesz, dokąd ma trafić
setting-letter-keys = Skróty literowe
setting-move-buttons = Przyciski ruchów
    .note = Pod kartami osobny przycisk dla każdego ruchu


## Keys

keys = Klawisze
key-arrows = Strzałki
    .use = Przechodź między kartami. Home i End prowadzą na początek i koniec kolumny.
key-enter = Enter
    .use = Przenieś kartę. Jeśli trzeba wybrać kolumnę, wpisz jej numer.
key-shift-enter = Shift+Enter
    .use = Wybierz kolumnę samodzielnie: wpisz jej numer, a dla dziesiątej 0.
key-card = 8h
    .use = Wpisz kartę, aby do niej przejść: 8h to ósemka kier, a kc to król trefl. D oznacza karo, a S – pik.
key-undo = Ctrl+Z
    .use = Cofnij. Ctrl+Shift+Z lub Ctrl+Y: Ponów.
key-escape = Esc
    .use = Anuluj lub zamknij.
shortcut-reserve = Rezerwa
shortcut-read = Odczytaj kolumnę
shortcut-fan = Rozsuń kolumnę
shortcut-list = Ta lista
go-to-column = Najpierw przejdź do kolumny.
fan-opened = Kolumna rozsunięta.
fan-closed = Kolumna znów zsunięta.
no-card-that-way = W tę stronę nie ma kart.
game-is-won = Partia jest wygrana.
nothing-moved = Nic nie przeniesiono.
space-by-keys = Przejdź do karty i naciśnij Shift+Enter, aby przenieść ją do pustej kolumny.
typed-rank = { $rank } w jakim kolorze? C – trefl, D – karo, H – kier, S – pik.
typed-one-of = To karta numer { $number } z { $total } jednakowych. Wpisz ją ponownie, aby przejść do następnej.
typed-no-card = Nie ma takiej karty. Wpisz wartość, a potem kolor: C – trefl, D – karo, H – kier, S – pik.
typed-suit-first = Najpierw wpisz wartość karty, na przykład 8h to ósemka kier. Znak „?” pokazuje listę klawiszy.


## The board in words

legal-moves = Możliwe ruchy
    .row = Ruchy
    .space = Do pustej kolumny { $column }
    .to-space = Przenieś { NAME($card, case: "accusative") } do kolumny { $column }
find-card = Znajdź kartę
    .field = Karta, np. 8h lub dama pik
    .columns = Kolumny
where-collected = Karta { CARD($card) } jest w gotowym sekwensie.
where-absent = W tym wariancie nie ma karty { CARD($card) }.
where-unseen = Karta { CARD($card) } jest jeszcze zakryta.
where-reserve = { CARD($card) } jest w rezerwie.
where-column =
    { $cards ->
        [0] { CARD($card) } leży na końcu kolumny { $column }.
        [one] { CARD($card) } leży w kolumnie { $column }, pod { $cards } kartą.
       *[other] { CARD($card) } leży w kolumnie { $column }, pod { $cards } kartami.
    }
it-can-move = Tę kartę można przenieść.
read-reserve = Rezerwa: { $contents }.
read-column = Kolumna { $column }: { $contents }.
    .empty = Kolumna { $column }: pusta.
    .face-down =
        { $cards ->
            [one] { $cards } zakryta
            [few] { $cards } zakryte
           *[many] { $cards } zakrytych
        }
    .sequence = po kolei { CARD($first) } – { CARD($last) }


## Screen reader

said-opened = { game-name }, wariant „{ $rules }”.
said-resumed = { game-name }, wariant „{ $rules }”, partia wznowiona.
said-aside = Twoja partia została odłożona.
said-back = Wracasz do swojej partii.
said-caught-up = Wczytano ruchy z innej zakładki przeglądarki.
said-returned = Wracasz do pozycji sprzed przewinięcia wstecz.
said-jumped = Przechodzisz do innego ruchu tej partii.
said-finished = Partia rozegrana do końca.
said-restarted = Wracasz na początek.
said-undone = Cofnięto. { NAME($card) } wraca do kolumny { $column }.
    .spare = Cofnięto. { NAME($card) } wraca do rezerwy.
    .reserve = Cofnięto. Rezerwa wraca na miejsce.
    .restart = Cofnięto. Wracasz do pozycji sprzed użycia przycisku „Od nowa”.
said-dealt = Do kolumn od 1 do { $last } trafiają: { $names }.
said-onto =
    { $cards ->
        [0] { NAME($card) } na { NAME($target, case: "accusative") } w kolumnie { $column }.
       *[other] { NAME($card) } i jeszcze { card-count } na { NAME($target, case: "accusative") } w kolumnie { $column }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card) } do kolumny { $column }.
       *[other] { NAME($card) } i jeszcze { card-count } do kolumny { $column }.
    }
said-column-ends = Na końcu kolumny { $column } leży { NAME($card) }.
said-column-empty = Kolumna { $column } jest pusta.
said-reserve-holds = W rezerwie: { $names }.
said-turned-up = Odkryto { NAME($card, case: "accusative") }.
said-collected = Zebrano { suit-name }, sekwens { $run } z 4.
    .any = Zebrano sekwens { $run } z 4.
said-won = Wygrywasz!


## Deals

choose-deal = Rozdanie według numeru
    .field = Numer rozdania
    .problem = Nie ma takiego rozdania: { deal-number-rule }.
deal-number-rule = numer rozdania to liczba całkowita od 1 wzwyż, najwyżej 20-cyfrowa
deal-is-winnable = To rozdanie da się wygrać. Poziom: { grade-name }.
    .daily = Rozdanie dnia ({ $day }) da się wygrać. Poziom: { grade-name }.
level-moved =
    { $direction ->
        [up] Twoje rozdania będą trudniejsze. Poziom: { grade-name }.
       *[down] Twoje rozdania będą łatwiejsze. Poziom: { grade-name }.
    }
no-list-of-deals = Nie wczytała się lista rozdań, które da się wygrać, więc to rozdanie jest losowe.
    .daily = Nie wczytała się lista rozdań, które da się wygrać, więc nie ma rozdania dnia.
picker = Wybierz wariant
    .levels = Skorpion w jednym, dwóch lub czterech kolorach
    .relatives = Pokrewne pasjanse
    .button = Wariant: { $rules }
    .chosen = { $rules }. { $summary }
daily = Rozdanie dnia
    .entry = Rozdanie dnia
    .play = Zagraj w rozdanie dnia
    .won = Dzisiejsze rozdanie wygrane
    .waiting = Dzisiejsze rozdanie czeka
calendar =
    .earlier = Poprzedni miesiąc
    .later = Następny miesiąc
    .won = { $day }, wygrane
    .won-late = { $day }, wygrane w późniejszym dniu
    .streak = { $rules } · seria dni: { $now }, rekord: { $best }
    .trophy = Puchar za { $month }: wszystkie rozdania dnia wygrane!
    .key = ★ wygrane tego samego dnia · ☆ wygrane później (nie liczy się do serii dni)


## Saved games

games = Partie
    .saved = Zapisane
    .none = Nie ma jeszcze partii. Każda zapisuje się od pierwszego ruchu.
    .damaged = Ta partia jest uszkodzona i nie da się jej otworzyć.
    .on-table = na stole
    .delete = Usuń
    .deleted = Usunięto: { game-name.inline }.
    .restore = Przywróć
    .share = Udostępnij: { game-name.inline }
    .back = Wróć do listy partii
    .more = Pokaż starsze partie
    .fork = Masz też inną partię z tym samym rozdaniem. Ta różni się od niej, począwszy od ruchu { $number }: { move-name } ({ $time }).
    .fork-ahead = Masz też inną kopię tej partii, w której gra potoczyła się stąd dalej ({ $time }).
game-state =
    { $state ->
        [won] Wygrana
        [stuck] Brak ruchów
        [unwinnable] Nie do wygrania
        [in-play] W toku
       *[unfinished] Niedokończona
    }
    .looked-at = Otwarta, ale nierozegrana
offer-to-resume = Do dokończenia: { game-name.inline }, { $rules }, { move-count }
own-game = Otwórz partię
    .field = Wklej link, numer rozdania lub partię zapisaną jako tekst
    .play = Zagraj
    .file = Otwórz plik
    .problem = Nie udało się otworzyć: { $cause }
    .without-server = { $cause } Wklej link, numer rozdania lub partię dokładnie w takiej postaci, w jakiej zapisuje ją ta strona.
save-as-file = Zapisz partię do pliku
download-blocked = Jeśli plik się nie zapisał, pobieranie jest tu zablokowane. Skopiuj ten tekst do pliku { $file }.
copy-deal =
    .link = Kopiuj link do rozdania
    .text = Kopiuj rozdanie jako tekst
copy-game =
    .link = Kopiuj link do partii z ruchami
    .text = Kopiuj partię z ruchami jako tekst
paste-this = Aby otworzyć tę partię w grze „{ $site }”, skopiuj cały ten tekst. Wybierz kolejno „{ menu }”, „{ games }”, „{ own-game }” i tam go wklej.
copy-link = Link
    .done = Link skopiowany.
    .blocked = Kopiowanie jest tu zablokowane. Link jest zaznaczony – skopiuj go ręcznie.
copy-text = Tekst
    .done = Tekst skopiowany.
    .blocked = Kopiowanie jest tu zablokowane. Tekst jest zaznaczony – skopiuj go ręcznie.
bad-link = Ten link nie działa: { $cause }
    .saved = { bad-link } Oto twoja zapisana partia.
    .fresh = { bad-link } Oto nowe rozdanie.


## Why a link, a record or a file cannot be read

problem-other = { $text }.
problem-file-unreadable = nie da się odczytać pliku.
problem-game-too-large = rozmiar przekracza 1 MB.
problem-deal-number = { deal-number-rule }, a nie „{ $text }”.
problem-rules = dostępne warianty to { $names }.
problem-link-rules = dostępne warianty to { $names }, a nie „{ $text }”.
problem-link-fragment = część partii znalazła się po znaku #, w „{ $text }”.
problem-link-twice = parametr { $field }= występuje dwa razy: „{ $text }” i „{ $other }”.
problem-link-only-moves = są ruchy, ale brakuje numeru rozdania.
problem-link-other-text = w linku jest zbędny tekst.
problem-link-no-deal = w linku brakuje parametru ?deal=.
problem-too-many-moves = liczba ruchów przekracza { $most }.
problem-no-move = zapis „{ $text }” (ruch { $number }) nie oznacza żadnego ruchu.
problem-illegal-move = ruch { $number } ({ $move }) jest niedozwolony.
    .because = { problem-illegal-move } { $reason }
problem-no-start = partia nie ma poprawnego numeru rozdania ani pozycji.
problem-history = historia partii jest uszkodzona.
problem-line = wiersz { $number } („{ $text }”) jest niezrozumiały.
problem-version = partia jest zapisana w wersji „{ $text }”, a nie 1.
problem-deal-and-position = partia zaczyna się albo od numeru rozdania, albo od kolumn kart, a tu jest jedno i drugie.
problem-columns = partia musi mieć wiersz „deal:” albo kolumny od „1:” do „{ $columns }:”.
problem-no-face-down = w wariancie „{ $rules }” nie ma zakrytych kart.
problem-reserve-face-up = w wariancie „{ $rules }” rezerwa jest odkryta.
problem-card-twice = { CARD($card) } występuje dwa razy.
problem-card-missing = brakuje karty { CARD($card) }.
problem-reserve-size =
    { $reserve ->
        [dealt] liczba kart w rezerwie musi wynosić { $size } albo 0.
       *[face-up] liczba kart w rezerwie może wynosić najwyżej { $size }.
    }
problem-no-card = „{ $text }” to nie karta.
problem-down-on-up = zakryta karta { $code } leży na odkrytej.
problem-puzzle-number = zadania mają numery od 1 do { $last }, a nie „{ $text }”.
problem-puzzle-coach = zadania wymagają trenera, a on tu nie działa.
problem-file-too-large = plik ma ponad 10 MB.
problem-file-cut-short = plik jest niepełny lub uszkodzony.
problem-file-foreign = plik nie zawiera statystyk Skorpiona.
problem-file-no-version = plik nie ma poprawnego numeru wersji.
problem-file-newer = plik ma wersję { $version } i pochodzi z nowszego Skorpiona.
problem-file-no-list =
    { $kind ->
        [result] w pliku nie ma listy wyników.
        [game] w pliku nie ma listy zapisanych partii.
        [puzzle] w pliku nie ma listy zadań.
       *[mistake] w pliku nie ma listy błędów.
    }
problem-file-result = wynik { $number } nie ma poprawnego pola „{ $field }”.
problem-file-resets = lista wyzerowań w pliku jest uszkodzona.
problem-file-damaged =
    { $kind ->
        [game] zapisana partia { $number } jest uszkodzona.
        [puzzle] zadanie { $number } jest uszkodzone.
       *[mistake] zapis błędu { $number } jest uszkodzony.
    }
problem-storage-full = pamięć przeglądarki jest pełna lub zablokowana.
problem-several-moves = ruch { $number } ({ $move }) jest niejednoznaczny. Wpisz { $moves }.
problem-card-too-often = { CARD($card) } występuje więcej niż { $copies } razy.
problem-card-foreign = w tym wariancie nie ma karty { CARD($card) }.


## A win

win = Wygrana!
    .another = Zagraj jeszcze
    .late = Rozdanie wygrane w późniejszym dniu nie liczy się do serii dni.
    .records = Twój nowy rekord: { $records }
    .theirs = Ta partia została wygrana
record-name =
    { $record ->
        [time] czas
       *[streak] seria
    }
streak = Seria
    .shared = Seria wygranych: { $length }.
daily-streak = Seria dni
    .shared = Seria dni: { $length }.
share-win = Pochwal się
    .graded = { $rules }, poziom { grade-name }
    .helped = { $site }, { game-name.inline } ({ $kind-of-deal }): wygrana z pomocą, { move-count }, { $time }.
    .shown = { $site }, { game-name.inline } ({ $kind-of-deal }): wygrana z pomocą przycisku „Rozwiązanie”, { move-count }, { $time }.
    .late = Wygrana w późniejszym dniu.
    .unhelped = { $site }, { game-name.inline } ({ $kind-of-deal }): wygrana bez pomocy, { move-count }, { $time }.
    .skill = Jakość gry: { $percent }%. Pobijesz ten wynik?
rival = Wynik rywala w tym rozdaniu: wygrana, { move-count }, czas { $time }.
    .skill = Jakość gry: { $percent }%.
    .help =
        { $help ->
            [none] Bez pomocy.
            [shown] Z pomocą przycisku „Rozwiązanie”.
           *[some] Z pomocą.
        }
    .unreadable = Wynik w tym linku jest uszkodzony, więc oto samo rozdanie.
versus = Wynik
    .you = Ty
    .friend = Rywal
    .help = Pomoc
    .helped =
        { $help ->
            [none] nie
            [shown] „Rozwiązanie”
           *[some] tak
        }


## Statistics

statistics = Statystyki
    .none = Nie ma jeszcze partii. Zrób pierwszy ruch.
    .played = Rozegrane
    .in-play = { $games } w toku
    .won = Wygrane
    .percent = { $percent }%
    .best = rekord: { $best }
    .records = Twoje rekordy
    .unassisted = Bez pomocy
    .assisted = Z pomocą
    .wins = Wygrane
    .best-time = Najlepszy czas
    .recent = Ostatnie partie
    .help = pomoc: { $kinds }
    .replay = Zagraj znów
    .action = { $action }: { game-name }
    .note = Partia liczy się jako przegrana, gdy porzucisz ją dla innej, chyba że wiadomo, że tego rozdania nie da się wygrać.
    .not-saving = Ta przeglądarka nie zapisuje wyników. Wyeksportuj je, aby ich nie stracić.
rating = Ranking { $rating }
    .meaning = Dobre ruchy podnoszą twój ranking, a błędy go obniżają. Szczęście się nie liczy. Każda partia jest oceniana po zakończeniu. Gdy użyjesz przycisku „Cofnij” lub innej pomocy, dalsze ruchy w tej partii już się nie liczą.
    .chart = Twój ranking po ostatnich partiach, od najstarszej: { $ratings }.
    .random = Losowe ruchy { $rating }
    .method = Metoda { $rating }
    .best = Najlepszy program { $rating }
    .habit = Ostatnio najbardziej przydałby ci się nawyk „{ $habit }”.
    .practise = Poćwicz na zadaniach
help-name =
    { $help ->
        [undo] cofanie
        [restart] gra od nowa
        [hint] podpowiedź
        [verdict] trener
        [solution] „Rozwiązanie”
        [link] ruchy z linku
       *[other] { $help }
    }
reset = Wyzeruj statystyki
    .since = Liczone od wyzerowania ({ $day }).
    .undo = Cofnij zerowanie
    .done = Liczenie w wariancie „{ $rules }” zaczyna się od nowa. Gwiazdki za rozdania dnia zostają.
    .undone = Wcześniejsze partie w wariancie „{ $rules }” znów się liczą.
export = Eksportuj
import = Importuj
    .done = Zaimportowano { $things }.
    .nothing-new = W tym pliku nie ma nic nowego.
    .problem = Niczego nie zaimportowano: { $cause }
    .games =
        { $count ->
            [one] { $count } partię
            [few] { $count } partie
           *[many] { $count } partii
        }
    .learning =
        { $count ->
            [one] { $count } zadanie lub błąd
            [few] { $count } zadania lub błędy
           *[many] { $count } zadań lub błędów
        }
    .cleared = Partie, których nie wliczono, bo statystyki zostały wyzerowane: { $count }.
learning = Nauka
    .solved = Rozwiązane zadania
    .first-go = Za pierwszym razem
    .mistakes = Twoje błędy
    .note = Gdy zabraknie ci ruchów albo dowiesz się, że partia jest przegrana, twój największy błąd z tej partii wróci jako zadanie.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Aby to podpowiedzieć, trener podejrzał zakrytą kartę
hint-move = { move-name.order }
hint-shifts = { hint-move }, aby zmienić to, które karty przykryje rezerwa
hint-finishes = { hint-move }, aby skompletować { $suits }
hint-uses-spare = { hint-move }, aby wykorzystać kartę z rezerwy
hint-empties = { hint-move }, a zwolni się kolumna { $source }
hint-turns-up = { hint-move }, aby odkryć kartę
hint-frees = { hint-move }, aby potem położyć { CARD($second) } na { CARD($first) }
hint-uncovers = { hint-move }, aby odsłonić { CARD($first) }
hint-leads-to-turn-up = { hint-frees }. To prowadzi do odkrycia karty
hint-leads-to-empty = { hint-frees }. To prowadzi do zwolnienia kolumny
hint-readies = { hint-move }, aby karta z rezerwy trafiła na asa lub do pustej kolumny, gdzie niczego nie zablokuje
hint-unburies = { hint-move }, aby wydobyć kartę { CARD($first) } spod karty { CARD($second) }, na którą musi trafić
hint-habit = { $hint }. Dobry nawyk: „{ $habit }”
hint-simple = { move-name.order }.
    .because = { hint-simple } Ta podpowiedź to tylko przypuszczenie: { $excuse }
hint-finishes-run = { hint-move }, aby skompletować sekwens
hint-slides = { hint-move }, aby przygotować późniejszy ruch


## The coach: verdicts

thinking = Myślę…
no-answer = Brak odpowiedzi: { $excuse }
excuse-turned-off = trener jest tu wyłączony.
excuse-refused = ta przeglądarka lub witryna nie pozwala uruchomić trenera.
excuse-not-loaded = trener się nie wczytał.
excuse-not-started = trener się nie uruchomił.
excuse-broke-down = trener przestał działać.
excuse-too-long = trener myślał zbyt długo.
excuse-wrong-line = coś poszło nie tak.
can-i-win = Da się wygrać?
    .aside = Aby o to zapytać, wróć do swojej partii.
verdict-winnable = Tak, tę partię wciąż da się wygrać.
verdict-unwinnable = Nie, tej partii nie da się wygrać.
verdict-never-winnable = Nie, tej partii nie da się wygrać. Nie dało się od samego początku.
verdict-undecided = Trenerowi zabrakło czasu, by to ustalić.
verdict-lost-by = Nie. { $finding }
verdict-lost-as-dealt = Od początku nie dało się wygrać.
unseen-reason = Powód ma związek z kartami, które są jeszcze zakryte.
    .reveal = Pokaż je
rewind = Przewiń wstecz
    .done = To pozycja sprzed ruchu { $number } – tu jeszcze da się wygrać. Przycisk „Ponów” przeniesie cię znów do przodu.
    .needless = Nie trzeba: tę partię wciąż da się wygrać.
    .undecided = Trener nie znalazł wcześniejszej pozycji, z której da się wygrać.
show-me = Rozwiązanie
    .step = Dalej
    .unwinnable = Z tej pozycji nie da się wygrać.
    .undecided = Trener nie zdążył znaleźć drogi do wygranej.
move-of = Ruch { $number } z { $total }


## The coach: a knot

knot = Które karty utknęły?
    .step-through = Krok po kroku
    .page = { $first }–{ $last } z { $total }:
    .next = Dalej
    .done = Gotowe
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space =
        { $cards ->
            [few] Żadnej kolumny nie da się już zwolnić, bo { card-count } blokują się nawzajem.
           *[other] Żadnej kolumny nie da się już zwolnić, bo { card-count } blokuje się nawzajem.
        }
    .king = Żadnej kolumny nie da się już zwolnić, więc { CARD($card) } nie ma dokąd pójść.
    .ring =
        { $cards ->
            [few] { card-count } blokują się nawzajem, więc żadna z nich już się nie ruszy.
           *[other] { card-count } blokuje się nawzajem, więc żadna z nich już się nie ruszy.
        }
link-on-target = karta { CARD($card) } musi trafić na kartę { CARD($other) }, a ta leży pod nią zakryta, więc nigdy się nie odkryje
link-buried = { CARD($card) } musi trafić na kartę { CARD($other) }, a ta leży pod { $rest }
link-face-down = karta { CARD($card) } leży zakryta pod { CARD($other) }
link-rides = karta { CARD($card) } musi trafić na kartę { CARD($other) }, a ta ją przykrywa i nie zejdzie z niej, dopóki nie ruszy się { $rest }
link-king = { CARD($card) } nie ma wyjścia: nie da się zwolnić dla niego kolumny ani ułożyć sekwensu tam, gdzie leży
link-in-reserve = { CARD($card) } musi trafić na kartę { CARD($other) }, a ta jest jeszcze w rezerwie
link-no-space = żadnej kolumny nie da się już zwolnić
link-unreachable = { CARD($card) } nigdy nie trafi na { CARD($other) }, jakkolwiek użyjesz pustych kolumn
link-none-first =
    { $count ->
        [one] karta { $cards } nigdy się nie ruszy, bo sama blokuje każde miejsce, na które mogłaby trafić
       *[other] te karty blokują się nawzajem, więc żadna z nich już się nie ruszy: { $cards }
    }
link-none-last =
    { $count ->
        [one] kartę { $cards } trzeba przenieść, ale odsłoniłoby to kartę, na którą nie ma już czego położyć
       *[other] karty { $cards } nie mogą ruszyć się wszystkie: ostatnia z nich odsłoniłaby kartę, na którą nie ma już czego położyć
    }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] partia jest już wygrana
       *[other] { move-count } do wygranej
    }
reason-searched = sprawdzono wszystkie sposoby gry i żaden nie daje wygranej
reason-budget = wyczerpał się limit węzłów ({ $nodes })
reason-cancelled = wyszukiwanie zostało przerwane


## The coach: why a move lost

cause-none = Nie ma prostego powodu: sprawdzono wszystkie dalsze ruchy i każda droga kończy się przegraną.
cause-gave-space =
    { $played ->
        [no] Pustą kolumnę zajęłaby wtedy karta { CARD($other) }.
       *[yes] Pustą kolumnę zajęła karta { CARD($other) }.
    }
cause-needed-space = To miejsce trzeba było najpierw oddać karcie { CARD($card) }.
cause-topped =
    { $played ->
        [no] Karta { CARD($card) } utknęłaby wtedy pod kartą { CARD($other) }, na którą sama musi trafić.
       *[yes] Karta { CARD($card) } utknęła pod kartą { CARD($other) }, na którą sama musi trafić.
    }
cause-topped-later = Karta { CARD($card) } utknęłaby później pod kartą { CARD($other) }, na którą sama musi trafić.
cause-move-first = Najpierw trzeba było przenieść { CARD($card) }.
cause-too-soon = Na wyłożenie rezerwy było za wcześnie.
cause-reserve-fills = Rezerwa nie zostawiłaby pustej kolumny dla { CARD($card) }.
cause-reserve-topped =
    { $played ->
        [no] Po wyłożeniu rezerwy karta { CARD($card) } utknęłaby pod kartą { CARD($other) }, na którą sama musi trafić.
       *[yes] Po wyłożeniu rezerwy karta { CARD($card) } utknęła pod kartą { CARD($other) }, na którą sama musi trafić.
    }
cause-reserve-topped-later = Przez rezerwę karta { CARD($card) } utknęłaby później pod kartą { CARD($other) }, na którą sama musi trafić.
cause-reserve-covered =
    { $played ->
        [no] Karta { CARD($cover) } z rezerwy przykryłaby kartę { CARD($other) }, na którą musi trafić { CARD($card) }.
       *[yes] Karta { CARD($cover) } z rezerwy przykryła kartę { CARD($other) }, na którą musi trafić { CARD($card) }.
    }
cause-changed-landing =
    { $played ->
        [no] Rezerwa przykryłaby wtedy inne karty.
       *[yes] Po tym ruchu rezerwa przykryłaby już inne karty niż przedtem.
    }
cause-landing-fills = Nie zostawiłaby pustej kolumny dla { CARD($card) }.
cause-landing-tops = Przez nią karta { CARD($card) } utknęłaby pod kartą { CARD($other) }, na którą sama musi trafić.
cause-landing-covers = Przykryłaby kartę { CARD($other) }, na którą musi trafić { CARD($card) }.
cause-gave-target =
    { $played ->
        [no] Karta { CARD($cover) } zajęłaby wtedy miejsce na { CARD($other) }, a najpierw musi tam trafić inna.
       *[yes] Karta { CARD($cover) } zajęła miejsce na { CARD($other) }, a najpierw musiała tam trafić inna.
    }
cause-moved-too-soon =
    { $played ->
        [no] Na ten ruch byłoby za wcześnie.
       *[yes] Na ten ruch było za wcześnie.
    }
cause-deal-first = Najpierw trzeba było wyłożyć rezerwę.


## The coach: Review

finding-won =
    { $traps ->
        [0] Partia wygrana.
        [one] Partia wygrana. Udało ci się uniknąć { $traps } ruchu, który prowadził do przegranej.
       *[other] Partia wygrana. Udało ci się uniknąć { $traps } ruchów, które prowadziły do przegranej.
    }
finding-still-winnable = Tę partię wciąż da się wygrać.
finding-never-winnable = Tej partii od początku nie dało się wygrać.
finding-undecided = Trener nie zdołał ustalić, czy tę partię da się jeszcze wygrać.
finding-lost-sometime = Tej partii nie da się już wygrać, ale trener nie zdołał ustalić, od kiedy.
finding-mistake = Po ruchu { $number } ({ move-name }) nie dało się już wygrać.
finding-bad-luck = Ruch { $number } ({ move-name }) był rozsądny, ale przez układ zakrytych kart przesądził o przegranej.
finding-would-keep = Te ruchy pozwalały jeszcze wygrać:
review = Analiza
    .move = Ruch { $number }: { move-name }.
    .winnable = Wciąż da się wygrać.
    .unwinnable = Nie da się wygrać.
    .undecided = Trener nie zdołał ustalić, czy da się wygrać.
    .already-lost = Partia była już przegrana, ale nie było tego widać.
    .hidden = Co było zakryte?
    .why-lost = Skąd przegrana?
    .winning = Jak wygrać
    .these-keep = Te ruchy pozwalają jeszcze wygrać: { $moves }.
    .hindsight = Mógł to wiedzieć tylko ktoś, kto znał zakryte karty.
    .trap =
        { $count ->
            [1] Tu udało ci się ominąć pułapkę. Do przegranej prowadził ten ruch: { $moves }. Wypróbuj go, a zobaczysz dlaczego.
           *[other] Tu udało ci się ominąć pułapkę. Do przegranej prowadziły te ruchy: { $moves }. Wypróbuj któryś, a zobaczysz dlaczego.
        }
    .others =
        { $others ->
            [one] { $others } inny
            [few] { $others } inne
           *[many] { $others } innych
        }
    .losing-move = Feralny ruch
    .why-not = Czemu nie?
    .next-trap = Kolejna pułapka
    .first-trap = Pierwsza pułapka
    .next-mistake = Kolejny błąd
    .first-mistake = Pierwszy błąd
    .settles-nothing = Tę kartę można przenieść z powrotem, więc prawdziwy wybór dopiero przed tobą. Wypróbuj następny ruch.
that-loses = Po tym ruchu nie da się już wygrać.
review-keeps = Tak, po tym ruchu wciąż da się wygrać.
    .offer = Po ruchach wypróbowanych w analizie wciąż da się wygrać.
    .keep = Graj dalej stąd
review-wins = Wygrywasz! Po tych ruchach pasjans wychodzi.
    .offer = W analizie udało ci się wygrać. Możesz to zaliczyć jako wygraną z pomocą.
    .keep = Zalicz wygraną
timeline = Przebieg partii
    .end = Po ostatnim ruchu
    .previous = Poprzedni ruch
    .next = Następny ruch


## The coach: skill and luck

skill = Jakość gry
    .percent = { $percent }%
    .figure = Jakość gry { $percent }%
    .meaning = Jakość gry wynosi 100%, jeśli nie było wyraźnego błędu, a każdy błąd ją obniża. Szczęście jest powyżej zera, gdy zakryte karty ci pomogły, a poniżej, gdy zaszkodziły. Wykres pokazuje, jaką szansę na wygraną ma dobry gracz, który nie podgląda.
luck =
    { $size ->
        [one] Szczęście { $points } punkt
        [few] Szczęście { $points } punkty
       *[many] Szczęście { $points } punktów
    }
odds = Sądząc po tym, co było widać, szansa na wygraną wynosiła { $percent }%.
    .mistake = Ten ruch obniżył twoją szansę na wygraną z { $before }% do { $after }%.
    .fatal = Sądząc po tym, co było widać, ten ruch obniżył twoją szansę na wygraną z { $before }% do { $after }%.
    .better = Był lepszy ruch: { move-name }.
    .hinted = Ten ruch podpowiedział ci trener, który podejrzał zakryte karty.
    .slip = Drobne potknięcie: twoja szansa na wygraną spadła z { $before }% do { $after }%. Nie obniża to jakości gry.
    .swing = Karty, które się odkryły, zmieniły twoją szansę na wygraną z { $before }% na { $after }%.
trial-best = Tak. Sądząc po tym, co widać, nie ma lepszego ruchu.
trial-sound = Sądząc po tym, co widać, to nie błąd.
trial-mistake = Ten ruch obniża twoją szansę na wygraną z { $before }% do { $after }%.
compare = Porównaj
    .move = { move-name } ({ $percent }%)
    .all = Wykonaj ruch, aby go wypróbować. Szanse na wygraną: { $moves }.
    .idle = Te ruchy nic nie kosztują, bo kartę można od razu przenieść z powrotem: { $moves }.
story-won =
    { $worst ->
        [0] Wygrana, i to bez wyraźnych błędów.
       *[other] Wygrana, choć ruch { $worst } był niepotrzebnym ryzykiem.
    }
story-so-far =
    { $worst ->
        [0] Na razie grasz bez wyraźnych błędów.
       *[other] Twój największy jak dotąd błąd to ruch { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] To nie twoja wina: tego rozdania nikt by nie wygrał.
       *[other] Tego rozdania nikt by nie wygrał, ale sądząc po tym, co było widać, ruch { $worst } był błędem.
    }
story-bad-luck =
    { $worst ->
        [0] W twojej grze nie było wyraźnych błędów. W ruchu { $lost } o przegranej przesądził niekorzystny układ zakrytych kart.
       *[other]
            { $focus ->
                [0] W ruchu { $lost } o przegranej przesądził niekorzystny układ zakrytych kart. Później zdarzył ci się błąd w ruchu { $worst }.
               *[other]
                    { $same ->
                        [1] Ruch { $focus } był twoim największym błędem. Potem, w ruchu { $lost }, o przegranej przesądził niekorzystny układ zakrytych kart.
                       *[other] Ruch { $focus } był błędem, a ruch { $worst } – jeszcze większym. Między nimi o przegranej przesądził niekorzystny układ zakrytych kart.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] O przegranej przesądził błąd w ruchu { $lost }.
       *[other] O przegranej przesądził błąd w ruchu { $lost }, ale wcześniej ruch { $focus } jeszcze bardziej obniżył twoją szansę.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Wyłożenie rezerwy
       *[other] Przeniesienie { move-name }
    }
why-none = { why-move } tego nie powoduje.
why-no-reason = Nie ma prostego powodu: różnicę widać dopiero wiele ruchów później.
why-turns-up = { why-move } odkrywa kartę.
why-leads-to-turn-up = { why-move } pozwala położyć { CARD($second) } na { CARD($first) }, a to prowadzi do odkrycia karty.
why-empties = { why-move } zwalnia kolumnę.
why-leads-to-empty = { why-move } pozwala położyć { CARD($second) } na { CARD($first) }, a to prowadzi do zwolnienia kolumny.
why-readies = { why-move } sprawia, że karta z rezerwy trafi na asa lub do pustej kolumny, gdzie niczego nie zablokuje.
why-unburies = { why-move } wydobywa kartę { CARD($first) } spod karty { CARD($second) }, na którą musi ona trafić.
why-frees = { why-move } pozwala położyć { CARD($second) } na { CARD($first) }.
why-shows-reserve = Wyłożenie rezerwy pozwala zobaczyć jeszcze trzy karty, zanim wybierzesz ruch.
why-wastes-space = { why-move } zajmuje pustą kolumnę, a nie prowadzi ani do odkrycia karty, ani do zwolnienia innej kolumny.
why-takes-kings-space = { why-move } zajmuje jedyną pustą kolumnę, a wśród zakrytych kart jest jeszcze król.
why-takes-last-space = { why-move } zajmuje jedyną pustą kolumnę.
why-takes-space = { why-move } zajmuje pustą kolumnę.
why-covers = Wyłożenie rezerwy przykrywa kartę { CARD($first) }, na którą ma trafić { CARD($second) }.
why-deals = Wyłożenie rezerwy odbiera ci możliwość użycia jej później, gdy mogłaby przydać się bardziej.
why-unreadies = { why-move } pozbawia cię asa lub pustej kolumny, na które można by bez szkody wyłożyć rezerwę.
why-buries = { why-move } blokuje kartę { CARD($first) } pod kartą { CARD($second) }, na którą musi ona trafić.
why-takes-target = { why-move } przykrywa kartę { CARD($first) }, na którą być może trzeba będzie położyć którąś z zakrytych.
why-piles = { why-move } piętrzy jeszcze więcej kart na tych, które są zakryte.
why-turns-up-in =
    { $moves ->
        [1] { why-move } od razu odkrywa kartę.
       *[other] { why-move } pozwala odkryć kartę w { $moves } ruchach.
    }
why-chain =
    { $moves ->
        [1] { why-move } nie daje żadnego widocznego dalszego ruchu.
       *[other] { why-move } rozpoczyna łańcuch { $moves } ruchów, z których każdy umożliwia następny.
    }


## The method

habit = Dobry nawyk: „{ $habit }”.
habit-lead-somewhere = Rób ruchy, które coś dają
    .rule =
        { $hidden ->
            [no] Wybierz ruch, który zwalnia kolumnę albo odsłania kartę, na którą można przenieść inną.
           *[yes] Wybierz ruch, który prowadzi do odkrycia karty. Jeśli go nie ma, wybierz taki, który zwalnia kolumnę albo odsłania kartę, na którą można przenieść inną.
        }
habit-open-up = Otwieraj sobie drogę
    .rule = Wybierz ruch, który prowadzi do odkrycia karty lub zwolnienia kolumny.
habit-turn-up = Szybko odkrywaj karty
    .rule = Wybierz ruch, który najkrótszą drogą prowadzi do odkrycia karty.
habit-keep-unburied = Nie blokuj kart
    .rule = Nie blokuj karty pod tą, na którą musi ona trafić. Jeśli już tak się stało, zdejmij z niej ten stos, gdy tylko się da.
habit-keep-spaces = Oszczędzaj puste kolumny
    .rule =
        { $hidden ->
            [no] Nie zajmuj pustej kolumny, chyba że prowadzi to do zwolnienia innej.
           *[yes] Nie zajmuj pustej kolumny, chyba że prowadzi to do odkrycia karty lub zwolnienia innej kolumny.
        }
habit-save-targets = Zostawiaj miejsce dla zakrytych kart
    .rule = Nie przykrywaj karty, na którą może później trafić któraś z zakrytych.
habit-long-chain = Wybieraj długie łańcuchy
    .rule = Wybierz ruch, który rozpoczyna najdłuższy łańcuch ruchów. Wystarczy liczyć do pięciu.
habit-hold-reserve = Przygotuj miejsce dla rezerwy
    .rule = Zaczekaj z wyłożeniem rezerwy. Staraj się, aby kolumny 1–3 były puste lub kończyły się asem, bo na asa i tak nic się nie kładzie.


## Puzzles

puzzles = Zadania
    .not-loaded = Niestety część gry się nie wczytała. Odśwież stronę.
puzzle = Zadanie { $number } · poziom { grade-name }
    .own = Twój własny błąd
    .lose = Który ruch prowadzi do przegranej? Wykonaj go. Po każdym innym wciąż da się wygrać.
    .win = Wygraj z tej pozycji.
    .best = Znajdź najlepszy ruch.
    .mistake = Tu zdarzył ci się błąd. Znajdź lepszy ruch.
    .not-best = Nie, jest lepszy ruch niż { move-name }.
    .shown-best = Najlepszy ruch to { move-name }.
    .settles-nothing = Tę kartę można od razu przenieść z powrotem, więc wybierz inny ruch.
    .played = Twój ruch w partii to { move-name }.
    .next = Kolejne zadanie
    .show-answer = Pokaż odpowiedź
    .play-marked = Wykonaj zaznaczony ruch.
    .solved = Rozwiązane.
    .followed = To właśnie jest odpowiedź.
    .trap = Pułapką był ten ruch: { move-name }.
    .see-trap = Zobacz pułapkę
    .hint = Przyjrzyj się temu ruchowi: { move-name }. Co by zablokował?
    .found-loser = Rozwiązane! Do przegranej prowadzi ten ruch: { move-name }.
    .shown-loser = Do przegranej prowadzi ten ruch: { move-name }.
    .keeps = Nie, po tym ruchu ({ move-name }) wciąż da się wygrać, więc zostaje on cofnięty.
    .go-on = Dobrze. Graj dalej, aż do wygranej.
    .share = Udostępnij zadanie
    .shared = { $site }, zadanie { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Cel: układaj karty od króla do asa, na przemian czerwone i czarne.
       *[other] Cel: ułóż każdy kolor (pik na pik) od króla do asa.
    }
    .face-down = Zakryte karty
    .lesson = Minutowa lekcja
lesson = Lekcja
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] Kartę kładzie się tylko na nieprzykrytą kartę o jeden wyższą: czerwoną na czarną, a czarną na czerwoną.
           *[other] Kartę kładzie się tylko na nieprzykrytą kartę o jeden wyższą w tym samym kolorze (pik na pik).
        } Dotknij { CARD($card) } w kolumnie 2, aby przenieść tę kartę na { CARD($target) }, albo ją przeciągnij.
    .block = Przykrytą kartę też można przenieść – ze wszystkim, co na niej leży. Dotknij { CARD($card) } w kolumnie 7, aby przenieść tę kartę na { CARD($target) }.
    .space =
        { $space ->
            [any-card] Pustą kolumnę może zająć dowolna karta.
           *[king] Pustą kolumnę może zająć tylko król.
        } Dotknij { CARD($card) }, aby przenieść go do kolumny 2.
    .fold = Karty ułożone już po kolei, np. od { CARD("QH") } do { CARD("9H") }, zwijają się w jeden ciemniejszy pasek.
    .reserve = Zakryty stosik w górnym rogu to rezerwa. Dotknij jej. Raz na partię dokładasz tak po jednej karcie do trzech pierwszych kolumn.
    .spare = Dwie karty w górnym rogu to rezerwa. Każdej możesz użyć, gdy tylko pasuje. Dotknij { CARD($card) }, aby przenieść tę kartę na { CARD($target) }.
    .run =
        Dotknij { CARD($card) } w kolumnie 4, aby przenieść tę kartę na { CARD($target) }. { $suits ->
            [alternating] Trzynaście kart ułożonych od króla do asa schodzi ze stołu. Cztery takie sekwensy dają wygraną.
           *[other] Kolor ułożony od króla do asa schodzi ze stołu. Cztery takie sekwensy dają wygraną.
        }
    .trap = Niektóre ruchy prowadzą do przegranej. Wypróbuj taki: dotknij { CARD($card) } w kolumnie 4, aby przenieść tę kartę na { CARD($target) }.
    .done = Znasz już zasady. Niektóre ruchy prowadzą do przegranej, więc planuj. Każdy ruch możesz wycofać przyciskiem „Cofnij”.
    .over = Koniec lekcji. Wybierz „Zacznij grę”.
    .undo = W prawdziwej partii wycofasz taki ruch przyciskiem „Cofnij”.
    .other-move = Ten ruch też jest dozwolony, ale na razie wykonaj zaznaczony.
    .skip = Pomiń
    .start-playing = Zacznij grę


## The guide

guide = Jak grać
    .rules = Zasady
    .method = Metoda
    .relatives = Pokrewne
guide-goal = Cel gry
    .text =
        { $suits ->
            [alternating] Układaj karty od króla do asa, na przemian czerwone i czarne. Gotowy sekwens sam schodzi ze stołu, a cztery sekwensy dają wygraną.
           *[other] Układaj karty od króla do asa w jednym kolorze, np. same piki. Gotowy sekwens sam schodzi ze stołu, a cztery sekwensy dają wygraną.
        }
guide-moving = Jak przenosić karty
    .text =
        { $suits ->
            [alternating] Dotknij dowolnej odkrytej karty lub przeciągnij ją, choćby leżała głęboko. Zabierze ze sobą wszystkie karty, które ją przykrywają. Położysz ją na karcie o jeden wyższej na końcu innej kolumny: czerwoną na czarnej, czarną na czerwonej. Jeśli takich miejsc jest kilka, po dotknięciu gra wybierze rozsądne albo cię zapyta, a przy przeciąganiu zawsze wybierasz ty.
            [four] Dotknij dowolnej odkrytej karty lub przeciągnij ją, choćby leżała głęboko. Zabierze ze sobą wszystkie karty, które ją przykrywają. Położysz ją na karcie o jeden wyższej w tym samym kolorze (pik na pik, kier na kier), o ile ta leży na końcu innej kolumny. Przytrzymaj kartę, aby zobaczyć, gdzie jest ta wyższa.
           *[other] Dotknij dowolnej odkrytej karty lub przeciągnij ją, choćby leżała głęboko. Zabierze ze sobą wszystkie karty, które ją przykrywają. Położysz ją na karcie o jeden wyższej w tym samym kolorze (pik na pik), na końcu innej kolumny. Jeśli takich miejsc jest kilka, po dotknięciu gra wybierze rozsądne albo cię zapyta, a przy przeciąganiu zawsze wybierasz ty.
        }
guide-losing = Kiedy przegrywasz
    .text =
        { $reserve ->
            [face-up] Przegrywasz, gdy nie można przenieść żadnej karty.
           *[dealt] Przegrywasz, gdy rezerwa jest pusta i nie można przenieść żadnej karty.
        } Na asa nic się nie kładzie i nie wolno przekładać kart w obrębie jednej kolumny. Ruchy możesz cofać bez ograniczeń.
guide-spaces = Puste kolumny
    .text =
        { $space ->
            [any-card] Pustą kolumnę może zająć dowolna odkryta karta wraz z tym, co na niej leży, nawet jeśli sama leży już na pasującej karcie. Po dotknięciu karta trafia na kartę o jeden wyższą, a gdy to niemożliwe – do pustej kolumny. Przeciągnij ją, aby wybrać miejsce.
           *[king] Pustą kolumnę może zająć tylko król wraz z tym, co na nim leży.
        }
guide-reserve = Rezerwa
    .text =
        { $reserve ->
            [face-up] Leży odkryta. Jej karty przenosisz pojedynczo, kiedy chcesz, o ile gdzieś pasują. Nie można na nich niczego kłaść.
           *[dealt] Wykładasz ją raz, w dowolnej chwili: do trzech pierwszych kolumn trafia wtedy po jednej karcie. Przy prawdziwym stole rezerwy nie można wziąć z powrotem, ale tutaj pozwala na to przycisk „Cofnij”.
        }
guide-winnable = Ktoś, kto znałby każdą kartę, mógłby wygrać { $percent }% wszystkich rozdań w wariancie „{ $rules }”. Przycisk „{ new-deal }” wybiera takie, które da się wygrać, chyba że zmienisz to w menu „{ settings }”.
guide-method =
    { $reserve ->
        [face-up] Przejrzyj wszystkie możliwe ruchy.
       *[dealt] Przejrzyj wszystkie możliwe ruchy, wliczając wyłożenie rezerwy.
    } Wybierz te, które najlepiej pasują do pierwszego nawyku. Spośród nich wybierz te, które najlepiej pasują do drugiego, i tak dalej. Na koniec wykonaj dowolny z ruchów, które zostały.
    .try = Wypróbuj
    .wins = W wariancie „{ $rules }” losowe ruchy wygrywają { $random }% wszystkich rozdań, ta metoda – { $method }%, a nasz najlepszy program – { $best }%, i to bez podglądania.
guide-chain = Łańcuchy
    .text = Ruch może odsłonić kartę, na którą da się przenieść inną. Ten drugi ruch może umożliwić trzeci i tak dalej. Takie ruchy tworzą łańcuch. Jeśli łańcuch kończy się odkryciem karty, mówimy, że jego pierwszy ruch „prowadzi do” odkrycia karty. Tutaj trzy obwiedzione karty można przenieść jedną po drugiej.
guide-cousins = Między Pająkiem a Jukonem
    .text = W Skorpionie układa się sekwensy, jak w Pająku, a przenosić można każdą kartę ze wszystkim, co ją przykrywa, jak w Jukonie.
    .rates = Trudność Pająka zależy od liczby kolorów. Zwykle podaje się taki odsetek wygranych (sami go nie mierzyliśmy): około 33% w Pająku z jednym kolorem, 5% z czterema i 25% w Jukonie.
cousins-game = Pasjans
    .scorpion = Skorpion
    .spider = Pająk
    .yukon = Jukon
cousins-decks = Talie
    .scorpion = jedna
    .spider = dwie
    .yukon = jedna
cousins-columns = Kolumny
    .scorpion = siedem
    .spider = dziesięć
    .yukon = siedem
cousins-builds = Układasz
    .scorpion = do koloru (pik na pik)
    .spider = w dowolnym kolorze
    .yukon = na przemian czerwone i czarne
cousins-moves = Przenosisz
    .scorpion = każdą odkrytą kartę z tym, co na niej leży
    .spider = tylko karty po kolei, w jednym kolorze
    .yukon = każdą odkrytą kartę z tym, co na niej leży
cousins-won = Wygrana
    .scorpion = cztery sekwensy, każdy w jednym kolorze
    .spider = osiem sekwensów, każdy w jednym kolorze
    .yukon = cztery stosy ułożone od asa w górę
