### Polish. Machine-made, and not yet checked by native speakers. The comments for translators are in en.ftl.
###
### Terms: pasjans Skorpion; kolor (suit): trefl, karo, kier, pik; as, walet, dama, król; kolumna,
### pusta kolumna, rezerwa, sekwens (run), rozdanie (a deal), wyłożyć (to deal the reserve), partia (a game),
### odkryta and zakryta (face up and down), Cofnij (Undo), Podpowiedź (Hint), Rozwiązanie (Show me),
### Analiza (Review), trener (coach), zadanie (puzzle). The player is "ty", with no gendered verb forms.
### suit-name.one is the form in "dama pik", and card-name uses it.
### Nawyk (habit), łańcuch (chain), metoda (the method), ranking (rating).

language-name = Polski
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
card-name =
    { $case ->
        [accusative]
            { $rank ->
                [A] asa
                [J] waleta
                [Q] damę
                [K] króla
               *[other] { rank-name }
            }
        [genitive]
            { $rank ->
                [A] asa
                [J] waleta
                [Q] damy
                [K] króla
               *[other] { rank-name }
            }
       *[nominative] { rank-name }
    } { suit-name.one }
rank-name =
    { $rank ->
        [A] as
        [T] 10
        [J] walet
        [Q] dama
        [K] król
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] trefle
        [D] kara
        [H] kiery
       *[S] piki
    }
    .one =
        { $suit ->
            [C] trefl
            [D] karo
            [H] kier
           *[S] pik
        }
both = { $first } i { $second }
either = { $first } lub { $second }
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
       *[card] { CARD($card) }
    }
    .button =
        { $way ->
            [reserve] Rezerwa
           *[other] { move-name }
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
    .layout = { layout-seven-columns } W kolumnach 1–4 trzy karty na spodzie są zakryte. Każda odkrywa się, gdy nic już na niej nie leży.
rules-scorpion-ii = Skorpion II
    .summary = Jak Klasyczny, ale zakrytych jest tylko dziewięć kart.
    .layout = { layout-seven-columns } W kolumnach 1–3 trzy karty na spodzie są zakryte. Każda odkrywa się, gdy nic już na niej nie leży.
rules-wasp = Osa
    .summary = Jak Klasyczny, ale pustą kolumnę może zająć dowolna karta.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Trzy myszki
    .summary = Dziesięć krótkich kolumn, dziewięć zakrytych kart i dwie zapasowe, które zagrasz, kiedy zechcesz.
    .layout = Talię rozkłada się w dziesięć kolumn po pięć kart, a pozostałe dwie karty tworzą rezerwę. W kolumnach 8–10 trzy karty na spodzie są zakryte. Każda odkrywa się, gdy nic już na niej nie leży.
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
layout-of-several-targets = Z 52 kart układa się siedem kolumn po siedem, a pozostałe trzy karty tworzą rezerwę. W kolumnach 1–4 trzy karty na spodzie są zakryte. Każda odkrywa się, gdy nic już na niej nie leży.


## The page

site-name = Skorpion
site-title = Pasjans Skorpion
site-description = { $title }: za darmo, w spokoju, także bez internetu.
needs-script = { $name } wymaga JavaScriptu.
not-started = Gra się nie uruchomiła. Za pierwszym razem potrzebuje internetu, a przeglądarka musi być z 2022 roku lub nowsza.
new-version = Jest nowa wersja.
reload = Odśwież
not-saving = Ta przeglądarka nie zapisuje twojej partii. Po odświeżeniu strony partia przepadnie.


## Shared buttons

back = Wstecz
close = Zamknij
copy = Kopiuj
dismiss = Ukryj
play = Start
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
    .nothing = To już początek partii.
hint = Podpo­wiedź
new-deal = Nowa gra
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
only-slides = Pozostałe ruchy tylko przerzucają karty z miejsca na miejsce i nic nie dają.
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
can-take = Można tu położyć { CARD($follower) }.
which-column = Do której kolumny przenieść { CARD($card) }?
    .before-reserve = { which-column } Rezerwa trafi do kolumn 1–{ $last }.
fan-advice = Naciśnij i przytrzymaj długą kolumnę, aby ją rozsunąć.
one-tap = Wystarczy jedno dotknięcie: karta { CARD($card) } już się przeniosła.
    .offer = Wolisz dotykać karty, a potem jej miejsca?
    .accept = Użyj dwóch dotknięć
    .where = Dwa dotknięcia włączysz w menu „{ settings }”.


## Why a move is refused

refusal-unseen = Ta karta jest zakryta.
refusal-placed = { CARD($card) } już leży na { CARD($target) }.
refusal-same-column = { CARD($card) } potrzebuje karty { CARD($target) }, a ta leży w tej samej kolumnie.
refusal-covered = { CARD($card) } potrzebuje karty { CARD($target) }, a ta jest przykryta.
refusal-target-unseen = { CARD($card) } potrzebuje karty { CARD($target) }, a tej jeszcze nie widać.
refusal-target-spare = { CARD($card) } potrzebuje karty { CARD($target) }, a ta jest jeszcze w rezerwie.
refusal-no-space = Król potrzebuje pustej kolumny.
refusal-king-on-card = Króla można przenieść tylko do pustej kolumny.
refusal-not-king = Pustą kolumnę może zająć tylko król.
refusal-on-ace = Na asa nie można nic położyć.
refusal-wrong-suit = Nie ten kolor: { CARD($card) } pasuje tylko na { CARD($target) }.
refusal-wrong-rank = Nie ta wartość: { CARD($card) } pasuje tylko na { CARD($target) }.
refusal-none-empty = Nie ma pustej kolumny.
refusal-no-such-column = Nie ma takiej kolumny.
refusal-slot = Sekwens sam trafi na swoje pole, gdy będzie ułożony od króla do asa.
refusal-reserve-spare = Karty z tej rezerwy przenosi się pojedynczo.
refusal-reserve-spent = Rezerwa jest pusta.
refusal-no-target = { CARD($card) } potrzebuje karty { $targets } na końcu innej kolumny.
refusal-no-other-target = { CARD($card) } już leży na pasującej karcie, a żadna inna kolumna nie kończy się kartą { $targets }.
refusal-no-fit = { CARD($card) } pasuje tylko na { $targets }.
refusal-own-column = { CARD($card) } już jest w tej kolumnie.
refusal-names-source = W tej grze w zapisie ruchu nie podaje się kolumny, z której pochodzi karta.


## Settings

settings = Ustawienia
    .play = Gra
    .display = Wygląd
    .controls = Sterowanie
setting-language = Język
    .offline = Ten język nie został jeszcze pobrany. Wybierz go ponownie, gdy połączysz się z internetem.
setting-deals = Nowe rozdania
    .note = Każda opcja poza ostatnią daje rozdanie, które da się wygrać
    .level = Według rankingu
    .winnable = Dowolna trudność
    .easy = Łatwe
    .medium = Średnie
    .hard = Trudne
    .expert = Eksperckie
    .any = Losowe
setting-verdicts = Po każdym ruchu mów, czy mogę jeszcze wygrać
setting-hints = Podpowiedzi
    .note = Zwycięska podpowiedź podgląda zakryte karty. Uczciwa widzi tylko to, co ty.
    .winning = Zwycięskie
    .fair = Uczciwe
setting-movable = Zaznaczaj karty, które można przenieść
setting-sound = Dźwięk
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
    .note = Poza grą „{ rules-scorpion-tail }”, gdzie czerwone kładzie się na czarne
setting-large-print = Duże oznaczenia
setting-left-handed = Dla leworęcznych
setting-two-taps = Dotknij karty, potem jej miejsca
    .note = Żadna karta się nie ruszy, dopóki nie wskażesz dokąd
setting-letter-keys = Skróty literowe
setting-move-buttons = Przyciski ruchów
    .note = Wszystkie możliwe ruchy, pod kartami


## Keys

keys = Klawisze
key-arrows = Strzałki
    .use = Przechodź między kartami. Home i End prowadzą na początek i koniec kolumny.
key-enter = Enter
    .use = Przenieś kartę. Jeśli trzeba wybrać kolumnę, wpisz jej numer.
key-shift-enter = Shift+Enter
    .use = Wybierz kolumnę samodzielnie: wpisz jej numer, a dla dziesiątej 0.
key-card = 8h
    .use = Wpisz kartę, aby do niej przejść: ad, 10s, kc. Kolory: C – trefl, D – karo, H – kier, S – pik.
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
typed-one-of = To numer { $number } z { $total } jednakowych kart. Wpisz ją ponownie, aby przejść do następnej.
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
where-collected = Karta { CARD($card) } zeszła ze stołu razem ze swoim sekwensem.
where-absent = W tej grze nie ma karty { CARD($card) }.
where-unseen = Karty { CARD($card) } jeszcze nie widać.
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

said-opened = { game-name }, wariant { $rules }.
said-resumed = { game-name }, wariant { $rules }, partia wznowiona.
said-aside = Twoja partia została odłożona.
said-back = Wracasz do swojej partii.
said-caught-up = Wczytano ruchy z innej karty przeglądarki.
said-returned = Wracasz do pozycji sprzed przewinięcia.
said-jumped = Przechodzisz do innego ruchu tej partii.
said-finished = Partia rozegrana do końca.
said-restarted = Wracasz na początek.
said-undone = Cofnięto. { NAME($card) } wraca do kolumny { $column }.
    .spare = Cofnięto. { NAME($card) } wraca do rezerwy.
    .reserve = Cofnięto. Rezerwa wraca na miejsce.
    .restart = Cofnięto rozpoczęcie od nowa.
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

choose-deal = Wybierz lub udostępnij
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
picker = Wybierz grę
    .levels = Skorpion w jednym, dwóch lub czterech kolorach
    .relatives = Pokrewne pasjanse
    .button = Wariant: { $rules }
    .chosen = { $rules }. { $summary }
    .percent = { $percent }%
    .description = { $summary } Da się wygrać { $percent }% rozdań.
    .note = Liczby pokazują, jaką część wszystkich rozdań można wygrać, grając bezbłędnie i znając każdą kartę. Przycisk „Nowa gra” wybiera rozdanie, które da się wygrać, chyba że zmienisz to w menu „Ustawienia”.
picker-share = do wygrania
daily = Gra dnia
    .entry = Rozdanie dnia
    .play = Zagraj rozdanie dnia
    .won = Dzisiejsze rozdanie wygrane
    .waiting = Dzisiejsze rozdanie czeka
calendar =
    .earlier = Poprzedni miesiąc
    .later = Następny miesiąc
    .won = { $day }, wygrane
    .won-late = { $day }, wygrane po terminie
    .streak = { $rules } · seria dni: { $now }, rekord: { $best }
    .trophy = Wszystkie rozdania dnia z tego miesiąca wygrane!
    .key = ★ wygrane w swoim dniu · ☆ wygrane po terminie, nie liczy się do serii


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
    .fork = Oddzieliła się od innej kopii tej partii w ruchu { $number } ({ move-name }), { $time }.
    .fork-ahead = Inna kopia tej partii potoczyła się stąd dalej ({ $time }).
game-state =
    { $state ->
        [won] Wygrana
        [stuck] Brak ruchów
        [unwinnable] Nie do wygrania
        [in-play] W toku
       *[unfinished] Niedokończona
    }
    .looked-at = { game-state }, tylko podgląd
offer-to-resume = Do dokończenia: { game-name.inline }, { $rules }, { move-count }
own-game = Tekst lub plik
    .field = Wklej pozycję, zapis partii, link lub numer rozdania
    .play = Zagraj
    .file = Otwórz plik
    .problem = Nie udało się otworzyć: { $cause }
    .without-server = { $cause } Bez serwera ta strona odczyta tylko link, numer rozdania oraz partię lub pozycję w takiej postaci, w jakiej sama je zapisuje.
save-as-file = Zapisz partię do pliku
download-blocked = Jeśli plik się nie zapisał, pobieranie jest tu zablokowane. Skopiuj ten tekst do pliku { $file }.
copy-deal-link = Kopiuj link do rozdania
copy-game-link = Kopiuj link do partii z ruchami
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
problem-version = zapis ma wersję „{ $text }”, a nie 1.
problem-deal-and-position = zapis zaczyna się albo od rozdania, albo od pozycji, nie od obu naraz.
problem-columns = zapis musi mieć wiersz „deal:” albo kolumny od „1:” do „{ $columns }:”.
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
problem-puzzle-coach = zadania wymagają trenera, a ten tutaj nie działa.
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
problem-card-foreign = w tej grze nie ma karty { CARD($card) }.


## A win

win = Wygrana!
    .another = Zagraj jeszcze
    .late = Wygrana po terminie, więc nie liczy się do serii dni.
    .records = Nowy rekord: { $records }
    .theirs = Ta partia została wygrana
record-name =
    { $record ->
        [time] czas
        [moves] ruchy
       *[streak] seria
    }
streak = Seria
    .shared = Wygrane z rzędu: { $length }.
daily-streak = Seria dni
    .shared = Dni z rzędu: { $length }.
share-win = Pochwal się
    .helped = { $site }, { game-name.inline } ({ $kind-of-deal }): wygrana z pomocą, { move-count }, { $time }.
    .shown = { $site }, { game-name.inline } ({ $kind-of-deal }): wygrana z pomocą przycisku „Rozwiązanie”, { move-count }, { $time }.
    .late = Po terminie.
    .unhelped = { $site }, { game-name.inline } ({ $kind-of-deal }): wygrana bez pomocy, { move-count }, { $time }.
    .skill = Skuteczność: { $percent }%. Pobijesz ten wynik?
rival = Znajoma osoba wygrała to rozdanie: czas { $time }, { move-count }.
    .skill = Jej skuteczność: { $percent }%.
    .help =
        { $help ->
            [none] Grała bez pomocy.
            [shown] Użyła przycisku „Rozwiązanie”.
           *[some] Korzystała z pomocy.
        }
    .unreadable = Wynik w tym linku jest uszkodzony, więc oto samo rozdanie.
versus = Wynik
    .you = Ty
    .friend = Znajoma osoba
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
    .records = Rekordy
    .unassisted = Bez pomocy
    .assisted = Z pomocą
    .wins = Wygrane
    .best-time = Najlepszy czas
    .fewest-moves = Najmniej ruchów
    .recent = Ostatnie partie
    .help = pomoc: { $kinds }
    .replay = Powtórz
    .action = { $action }: { game-name }
    .note = Partia liczy się jako przegrana, gdy ją opuścisz, chyba że wiadomo, że rozdanie jest nie do wygrania.
    .not-saving = Ta przeglądarka nie zapisuje wyników. Wyeksportuj je, aby ich nie stracić.
rating = Ranking { $rating }
    .meaning = Ranking zależy od twoich decyzji, a nie od szczęścia. Partia jest oceniana po zakończeniu, a liczą się tylko ruchy sprzed pierwszego cofnięcia ruchu lub użycia pomocy.
    .chart = Twój ranking po ostatnich partiach, od najstarszej: { $ratings }.
    .random = Losowe ruchy { $rating }
    .method = Metoda { $rating }
    .best = Najlepszy komputer { $rating }
    .habit = Ostatnio najwięcej kosztowało cię zaniedbanie nawyku „{ $habit }”.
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
    .done = Liczenie w grze „{ $rules }” zaczyna się od nowa. Gwiazdki za rozdania dnia zostają.
    .undone = Wcześniejsze partie w grze „{ $rules }” znów się liczą.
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
           *[many] { $count } zadań i błędów
        }
    .cleared = Partie pominięte w statystykach po wyzerowaniu: { $count }.
learning = Nauka
    .solved = Rozwiązane zadania
    .first-go = Od razu
    .mistakes = Twoje błędy
    .note = Gdy już wiesz, że partia jest przegrana, twój największy błąd z tej partii wraca jako zadanie.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Ta podpowiedź podejrzała zakrytą kartę
hint-move =
    { $way ->
        [reserve] Wyłóż rezerwę
        [column] { CARD($card) } do kolumny { $column }
       *[card] { CARD($card) } na { CARD($target) }
    }
hint-shifts = { hint-move }: rezerwa trafi wtedy na inne karty
hint-finishes = { hint-move }: skompletujesz { $suits }
hint-uses-spare = { hint-move }: wykorzystasz zapasową kartę
hint-empties = { hint-move }: zwolnisz kolumnę { $source }
hint-turns-up = { hint-move }: odkryjesz kartę
hint-frees = { hint-move }: zwolnisz { CARD($first) } dla { CARD($second) }
hint-uncovers = { hint-move }: odsłonisz { CARD($first) }
hint-leads-to-turn-up = { hint-frees }, co pozwoli odkryć kartę
hint-leads-to-empty = { hint-frees }, co pozwoli uzyskać pustą kolumnę
hint-readies = { hint-move }: zostawisz asa lub pustą kolumnę tam, gdzie trafi rezerwa
hint-unburies = { hint-move }: wydobędziesz kartę { CARD($first) } spod potrzebnej jej karty { CARD($second) }
hint-habit = { $hint }. Nawyk: „{ $habit }”
hint-simple = { move-name.order }.
    .because = { hint-simple } To prosta podpowiedź: { $excuse }
hint-finishes-run = { hint-move }: skompletujesz sekwens
hint-slides = { hint-move }: przygotujesz późniejszy ruch


## The coach: verdicts

thinking = Myślę…
no-answer = Brak odpowiedzi: { $excuse }
no-verdict = Brak oceny: { $excuse }
excuse-turned-off = trener jest tu wyłączony.
excuse-no-workers = mechanizm Web Workers jest tu zablokowany.
excuse-no-webassembly = obsługa WebAssembly jest tu zablokowana.
excuse-not-loaded = trener się nie wczytał.
excuse-not-started = trener się nie uruchomił.
excuse-broke-down = trener przestał działać.
excuse-too-long = trener myślał zbyt długo.
excuse-wrong-line = trener znalazł ruchy, które nie dają wygranej.
can-i-win = Czy jeszcze wygram?
    .short = Mam szansę?
    .aside = Aby o to zapytać, wróć do swojej partii.
verdict-winnable = Tak, tę partię wciąż da się wygrać.
verdict-unwinnable = Nie, tej partii nie da się wygrać.
verdict-never-winnable = Nie, tej partii nie da się wygrać. Nie dało się od samego początku.
verdict-undecided = Nie wiadomo: trenerowi zabrakło czasu, by to ustalić.
verdict-lost-by = Nie. { $finding }
verdict-lost-as-dealt = Od początku nie dało się wygrać.
unseen-reason = Powód ma związek z kartami, których jeszcze nie znasz.
    .reveal = Pokaż je
rewind = Przewiń
    .done = To pozycja przed ruchem { $number }, tu jeszcze da się wygrać. Przycisk „Ponów” przeniesie cię z powrotem.
    .needless = Nie trzeba: tę partię wciąż da się wygrać.
    .undecided = Trener nie znalazł wcześniejszej pozycji, z której da się wygrać.
show-me = Rozwiązanie
    .step = Krok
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
            [few] Żadnej kolumny nie da się już zwolnić: { card-count } czekają na siebie nawzajem.
           *[other] Żadnej kolumny nie da się już zwolnić: { card-count } czeka na siebie nawzajem.
        }
    .king = Żadnej kolumny nie da się już zwolnić, więc { CARD($card) } nie ma dokąd pójść.
    .ring =
        { $cards ->
            [few] { card-count } czekają na siebie nawzajem, więc żadna nie może ruszyć pierwsza.
           *[other] { card-count } czeka na siebie nawzajem, więc żadna nie może ruszyć pierwsza.
        }
link-on-target = karta { CARD($card) } potrzebuje karty { CARD($other) }, a ta leży pod nią zakryta, więc nigdy się nie odkryje
link-buried = { CARD($card) } potrzebuje karty { CARD($other) }, a ta leży pod { $rest }
link-face-down = karta { CARD($card) } leży zakryta pod { CARD($other) }
link-rides = karta { CARD($card) } potrzebuje karty { CARD($other) }, a ta zostanie na niej, dopóki nie ruszy się { $rest }
link-king = { CARD($card) } potrzebuje pustej kolumny albo gotowego sekwensu, a te karty nie pozwalają ani na jedno, ani na drugie
link-in-reserve = { CARD($card) } potrzebuje karty { CARD($other) }, a ta jest jeszcze w rezerwie
link-no-space = żadnej kolumny nie da się już zwolnić
link-unreachable = { CARD($card) } nigdy nie trafi na { CARD($other) }, jakkolwiek użyjesz pustych kolumn
link-none-first =
    { $count ->
        [one] karta { $cards } nigdy się nie ruszy, bo sama blokuje każde miejsce, na które mogłaby trafić
       *[other] te karty czekają na siebie nawzajem, więc żadna nie może ruszyć pierwsza: { $cards }
    }
link-none-last =
    { $count ->
        [one] { $cards } leży na karcie, na którą nie ma już czego położyć
       *[other] którakolwiek z tych kart ruszy ostatnia, odsłoni kartę, na którą nie będzie już czego położyć: { $cards }
    }
link-cards = { $first }, { $second }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] partia jest już wygrana
       *[other] { move-count } do wygranej
    }
reason-searched = sprawdzono wszystkie możliwości i żadna nie wygrywa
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
        [no] Karta { CARD($card) } utknęłaby wtedy pod kartą { CARD($other) }, której sama potrzebuje.
       *[yes] Karta { CARD($card) } utknęła pod kartą { CARD($other) }, której sama potrzebuje.
    }
cause-topped-later = Karta { CARD($card) } utknęłaby później pod kartą { CARD($other) }, której sama potrzebuje.
cause-move-first = Najpierw trzeba było przenieść { CARD($card) }.
cause-too-soon = Na wyłożenie rezerwy było za wcześnie.
cause-reserve-fills = Rezerwa nie zostawiłaby pustej kolumny dla { CARD($card) }.
cause-reserve-topped =
    { $played ->
        [no] Po wyłożeniu rezerwy karta { CARD($card) } utknęłaby pod kartą { CARD($other) }, której sama potrzebuje.
       *[yes] Po wyłożeniu rezerwy karta { CARD($card) } utknęła pod kartą { CARD($other) }, której sama potrzebuje.
    }
cause-reserve-topped-later = Przez rezerwę karta { CARD($card) } utknęłaby później pod kartą { CARD($other) }, której sama potrzebuje.
cause-reserve-covered =
    { $played ->
        [no] Karta { CARD($cover) } z rezerwy przykryłaby kartę { CARD($other) }, której potrzebuje { CARD($card) }.
       *[yes] Karta { CARD($cover) } z rezerwy przykryła kartę { CARD($other) }, której potrzebuje { CARD($card) }.
    }
cause-changed-landing =
    { $played ->
        [no] Rezerwa trafiłaby wtedy na inne karty.
       *[yes] Po tym ruchu rezerwa trafia na inne karty.
    }
cause-landing-fills = Nie zostawiłaby pustej kolumny dla { CARD($card) }.
cause-landing-tops = Uwięziłaby kartę { CARD($card) } pod potrzebną jej kartą { CARD($other) }.
cause-landing-covers = Przykryłaby kartę { CARD($other) }, której potrzebuje { CARD($card) }.
cause-gave-target =
    { $played ->
        [no] Miejsce na { CARD($other) } zajęłaby wtedy karta { CARD($cover) }.
       *[yes] Miejsce na { CARD($other) } zajęła karta { CARD($cover) }.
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
        [one] Partia wygrana, a po drodze udało ci się ominąć { $traps } pułapkę.
        [few] Partia wygrana, a po drodze udało ci się ominąć { $traps } pułapki.
       *[many] Partia wygrana, a po drodze udało ci się ominąć { $traps } pułapek.
    }
finding-still-winnable = Tę partię wciąż da się wygrać.
finding-never-winnable = Tej partii od początku nie dało się wygrać.
finding-undecided = Trener nie zdołał ustalić, czy tę partię da się jeszcze wygrać.
finding-lost-sometime = Tej partii nie da się już wygrać, ale trener nie zdołał ustalić, od kiedy.
finding-mistake =
    { $way ->
        [reserve] Ruch { $number } (wyłożenie rezerwy) kosztował cię wygraną.
        [column] Ruch { $number } ({ CARD($card) } do kolumny { $column }) kosztował cię wygraną.
       *[card] Ruch { $number } ({ CARD($card) }) kosztował cię wygraną.
    }
finding-bad-luck = Sądząc po odkrytych kartach, ruch { $number } ({ move-name }) nie był błędem, ale przez zakryte karty kosztował cię wygraną.
finding-would-keep = Do wygranej prowadziły te ruchy:
review = Analiza
    .move = Ruch { $number }: { move-name }.
    .winnable = Wciąż da się wygrać.
    .unwinnable = Nie da się wygrać.
    .undecided = Trener nie zdołał ustalić, czy da się wygrać.
    .already-lost = Partia była już przegrana, ale nie było tego widać.
    .hidden = Co było zakryte?
    .why-lost = Skąd przegrana?
    .winning = Jak wygrać
    .these-keep = Do wygranej prowadzą: { $moves }.
    .hindsight = Mógł to wiedzieć tylko ktoś, kto znał zakryte karty.
    .trap = Tu zły ruch oznaczałby przegraną: { $moves }. Spróbuj, a zobaczysz dlaczego.
    .and-more = { $moves } i jeszcze { $others }
    .losing-move = Zgubny ruch
    .why-not = Czemu nie?
    .next-trap = Kolejna pułapka
    .first-trap = Pierwsza pułapka
    .next-mistake = Kolejny błąd
    .first-mistake = Pierwszy błąd
    .settles-nothing = Ten ruch da się odwrócić, więc nic nie kosztuje. Spróbuj następnego.
that-loses = Ten ruch przekreśla wygraną.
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

skill = Skuteczność
    .percent = { $percent }%
    .figure = Skuteczność { $percent }%
    .meaning = Skuteczność to ta część szans, którą udało ci się zachować. Szczęście pokazuje, o ile punktów twoja szansa na wygraną wzrosła lub spadła przy odkrywaniu kart. Wykres przedstawia tę szansę dla kogoś, kto gra dobrze i nie podgląda.
luck =
    { $size ->
        [one] Szczęście { $points } punkt
        [few] Szczęście { $points } punkty
       *[many] Szczęście { $points } punktów
    }
odds = Sądząc po odkrytych kartach, szansa na wygraną wynosiła { $percent }%.
    .mistake = Ten ruch obniżył twoją szansę z { $before }% do { $after }%.
    .better = Był lepszy ruch: { move-name }.
    .hinted = Ten ruch podpowiedział ci trener, znając zakryte karty.
    .slip = Drobna niedokładność, z { $before }% do { $after }%, która nie obniża skuteczności.
    .swing = To, co się odkryło, zmieniło twoją szansę z { $before }% na { $after }%.
trial-best = Tak. Sądząc po odkrytych kartach, nie ma lepszego ruchu.
trial-sound = Sądząc po odkrytych kartach, to nie błąd.
trial-mistake = Ten ruch obniża twoją szansę z { $before }% do { $after }%.
compare = Porównaj
    .move = { move-name } – { $percent }%
    .all = Wykonaj ruch, aby go wypróbować. Szanse na wygraną: { $moves }.
    .idle = Te ruchy da się odwrócić i nic nie kosztują: { $moves }.
story-won =
    { $worst ->
        [0] Wygrana, i to bez wyraźnych błędów.
       *[other] Wygrana, choć ruch { $worst } był niepotrzebnym ryzykiem.
    }
story-so-far =
    { $worst ->
        [0] Na razie grasz bez wyraźnych błędów.
       *[other] Twoja najgorsza jak dotąd decyzja to ruch { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] Tak ułożyły się karty: tej partii nikt by nie wygrał.
       *[other] Tej partii nikt by nie wygrał, ale sądząc po odkrytych kartach, ruch { $worst } był błędem.
    }
story-bad-luck =
    { $worst ->
        [0] O przegranej zdecydowały zakryte karty w ruchu { $lost }. W twojej grze nie było wyraźnych błędów.
       *[other]
            { $focus ->
                [0] O przegranej zdecydowały zakryte karty w ruchu { $lost }, a do tego ruch { $worst } był błędem.
               *[other]
                    { $same ->
                        [1] Ruch { $focus } był twoim największym błędem, a w ruchu { $lost } reszty dopełniły zakryte karty.
                       *[other] Ruch { $focus } był błędem, a ruch { $worst } jeszcze większym. Między tymi ruchami o przegranej zdecydowały zakryte karty.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] O przegranej zdecydował błąd w ruchu { $lost }.
       *[other] O przegranej zdecydował błąd w ruchu { $lost }, ale wcześniejszy ruch { $focus } kosztował cię więcej.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Wyłożenie rezerwy
       *[other] Przeniesienie { move-name }
    }
why-none = { why-move } tego nie robi.
why-no-reason = Nie ma prostego powodu: różnicę widać dopiero wiele ruchów później.
why-turns-up = { why-move } odkrywa kartę.
why-leads-to-turn-up = { why-move } zwalnia { CARD($first) } dla { CARD($second) }, co pozwoli odkryć kartę.
why-empties = { why-move } zwalnia kolumnę.
why-leads-to-empty = { why-move } zwalnia { CARD($first) } dla { CARD($second) }, co pozwoli uzyskać pustą kolumnę.
why-readies = { why-move } zostawia asa lub pustą kolumnę tam, gdzie trafi rezerwa.
why-unburies = { why-move } wydobywa kartę { CARD($first) } spod potrzebnej jej karty { CARD($second) }.
why-frees = { why-move } zwalnia { CARD($first) } dla { CARD($second) }.
why-shows-reserve = Wyłożenie rezerwy pokazuje trzy kolejne karty, zanim zdecydujesz.
why-wastes-space = { why-move } zajmuje pustą kolumnę i nie prowadzi ani do zwolnienia innej, ani do odkrycia karty.
why-takes-kings-space = { why-move } zajmuje jedyną pustą kolumnę, a wśród zakrytych kart jest jeszcze król.
why-takes-last-space = { why-move } zajmuje jedyną pustą kolumnę.
why-takes-space = { why-move } zajmuje pustą kolumnę.
why-covers = Wyłożenie rezerwy przykrywa kartę { CARD($first) }, na którą czeka { CARD($second) }.
why-deals = Wyłożenie rezerwy oznacza, że nie zachowasz jej na później.
why-unreadies = { why-move } zabiera asa lub pustą kolumnę, na które mogłaby trafić rezerwa.
why-buries = { why-move } blokuje kartę { CARD($first) } pod potrzebną jej kartą { CARD($second) }.
why-takes-target = { why-move } przykrywa kartę { CARD($first) }, której może potrzebować któraś z zakrytych.
why-piles = { why-move } dokłada kolejne karty na zakryte.
why-turns-up-in =
    { $moves ->
        [1] { why-move } od razu odkrywa kartę.
       *[other] { why-move } pozwala odkryć kartę w { $moves } ruchach.
    }
why-chain =
    { $moves ->
        [1] { why-move } nie prowadzi do żadnego widocznego dalszego ruchu.
       *[other] { why-move } rozpoczyna łańcuch liczący { move-count }, z których każdy umożliwia następny.
    }


## The method

habit = Nawyk: „{ $habit }”.
habit-lead-somewhere = Rób ruchy, które coś dają
    .rule =
        { $hidden ->
            [no] Wybierz ruch, który zwalnia kolumnę albo odsłania kartę, na którą można przenieść inną.
           *[yes] Wybierz ruch, którego łańcuch odkrywa kartę, a jeśli takiego nie ma – ruch, który zwalnia kolumnę albo odsłania kartę, na którą można przenieść inną.
        }
habit-open-up = Otwieraj sobie drogę
    .rule = Wybierz ruch, którego łańcuch odkrywa kartę lub zwalnia kolumnę.
habit-turn-up = Szybko odkrywaj karty
    .rule = Wybierz ruch, którego łańcuch odkrywa kartę w najmniejszej liczbie ruchów.
habit-keep-unburied = Nie blokuj kart
    .rule = Unikaj przykrywania karty stosem z tą właśnie kartą, na którą ma ona trafić, a jeśli możesz, zdejmij z niej taki stos.
habit-keep-spaces = Oszczędzaj puste kolumny
    .rule =
        { $hidden ->
            [no] Nie zajmuj pustej kolumny, chyba że łańcuch tego ruchu zwalnia jakąś kolumnę.
           *[yes] Nie zajmuj pustej kolumny, chyba że łańcuch tego ruchu odkrywa kartę lub zwalnia jakąś kolumnę.
        }
habit-save-targets = Zostawiaj miejsce dla zakrytych kart
    .rule = Nie przykrywaj karty, na którą pasuje któraś z kart, których jeszcze nie widać.
habit-long-chain = Wybieraj długie łańcuchy
    .rule = Wybierz ruch o najdłuższym łańcuchu, przy czym wystarczy liczyć do pięciu ruchów.
habit-hold-reserve = Przygotuj miejsce dla rezerwy
    .rule = Zaczekaj z wyłożeniem rezerwy i staraj się, aby kolumny 1–3 były puste lub kończyły się asem.


## Puzzles

puzzles = Zadania
    .not-loaded = Niestety część gry się nie wczytała. Odśwież stronę.
puzzle = Zadanie { $number } · poziom { grade-name }
    .own = Twój własny błąd
    .lose = Który ruch przegrywa? Wykonaj go. Po każdym innym wciąż da się wygrać.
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
    .followed = Właśnie tak.
    .trap = Pułapka to { move-name }.
    .see-trap = Zobacz pułapkę
    .hint = Przyjrzyj się ruchowi: { move-name }. Co by zablokował?
    .found-loser = Rozwiązane: { move-name } przegrywa.
    .shown-loser = Przegrywający ruch to { move-name }.
    .keeps = Nie, { move-name } nie przegrywa, więc ruch został cofnięty.
    .go-on = Dobrze. Graj dalej, aż do wygranej.
    .share = Udostępnij zadanie
    .shared = { $site }, zadanie { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Cel: układaj od króla do asa, na przemian czerwone i czarne.
       *[other] Cel: ułóż każdy kolor od króla do asa.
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
    .fold = Ciemniejszy pasek, np. Q–{ CARD("9H") }, to karty ułożone już po kolei.
    .reserve = Zakryty stosik w górnym rogu to rezerwa. Dotknij jej. Raz na partię dokładasz tak po jednej karcie do trzech pierwszych kolumn.
    .spare = Dwie karty w górnym rogu to rezerwa. Zagraj każdą, kiedy pasuje. Dotknij { CARD($card) }, aby przenieść tę kartę na { CARD($target) }.
    .run =
        Dotknij { CARD($card) } w kolumnie 4, aby przenieść tę kartę na { CARD($target) }. { $suits ->
            [alternating] Trzynaście kart ułożonych od króla do asa schodzi ze stołu. Cztery takie sekwensy dają wygraną.
           *[other] Kolor ułożony od króla do asa schodzi ze stołu. Cztery takie sekwensy dają wygraną.
        }
    .trap = Niektóre ruchy prowadzą do przegranej. Wypróbuj taki: dotknij { CARD($card) } w kolumnie 4, aby przenieść tę kartę na { CARD($target) }.
    .done = Znasz już zasady. Niektóre ruchy prowadzą do przegranej, więc planuj. Przycisk „Cofnij” wycofa każdy ruch.
    .over = Koniec lekcji. Wybierz „Zacznij grę”.
    .undo = W grze wycofasz taki ruch przyciskiem „Cofnij”.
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
            [alternating] Dotknij dowolnej odkrytej karty lub przeciągnij ją, choćby leżała głęboko. Zabierze ze sobą wszystkie karty, które ją przykrywają. Położysz ją na karcie o jeden wyższej na końcu innej kolumny: czerwoną na czarnej, czarną na czerwonej. Jeśli pasuje kilka, po dotknięciu gra wybierze rozsądne miejsce albo cię zapyta, a przy przeciąganiu zawsze wybierasz ty.
            [four] Dotknij dowolnej odkrytej karty lub przeciągnij ją, choćby leżała głęboko. Zabierze ze sobą wszystkie karty, które ją przykrywają. Położysz ją na karcie o jeden wyższej w tym samym kolorze, o ile ta leży na końcu innej kolumny. Przytrzymaj kartę, aby zobaczyć, gdzie jest ta potrzebna.
           *[other] Dotknij dowolnej odkrytej karty lub przeciągnij ją, choćby leżała głęboko. Zabierze ze sobą wszystkie karty, które ją przykrywają. Położysz ją na karcie o jeden wyższej w tym samym kolorze, na końcu innej kolumny. Jeśli pasuje kilka, po dotknięciu gra wybierze rozsądne miejsce albo cię zapyta, a przy przeciąganiu zawsze wybierasz ty.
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
            [any-card] Pustą kolumnę może zająć dowolna odkryta karta wraz z tym, co na niej leży, nawet jeśli jest już ułożona po kolei. Po dotknięciu karta trafia na kartę o jeden wyższą, a gdy to niemożliwe – do pustej kolumny. Przeciągnij ją, aby wybrać miejsce.
           *[king] Pustą kolumnę może zająć tylko król wraz z tym, co na nim leży.
        }
guide-reserve = Rezerwa
    .text =
        { $reserve ->
            [face-up] Leży odkryta i nigdy się jej nie wykłada. Jej karty przenosi się pojedynczo, jak każde inne, ale nic nie można na nie położyć.
           *[dealt] Wykładasz ją raz, w dowolnej chwili: do trzech pierwszych kolumn trafia wtedy po jednej karcie. Przy prawdziwym stole rezerwy nie można wziąć z powrotem, ale tutaj pozwala na to przycisk „Cofnij”.
        }
guide-winnable = Znając wszystkie karty, w wariancie „{ $rules }” da się wygrać { $percent }% rozdań.
guide-method =
    { $reserve ->
        [face-up] Przejrzyj wszystkie możliwe ruchy.
       *[dealt] Przejrzyj wszystkie możliwe ruchy, wliczając wyłożenie rezerwy.
    } Stosuj te nawyki po kolei i przy każdym zostawiaj tylko te ruchy, które najlepiej do niego pasują. Potem wykonaj dowolny z ruchów, które zostały.
    .try = Wypróbuj
    .wins = W wariancie „{ $rules }” losowe ruchy wygrywają { $random }% wszystkich rozdań, ta metoda – { $method }%, a nasz najlepszy gracz komputerowy – { $best }%, bez podglądania.
guide-chain = Łańcuchy
    .text = Ruch może odsłonić kartę, na którą da się przenieść inną. Ten drugi ruch może umożliwić trzeci i tak dalej. Łańcuch ruchu to sam ten ruch oraz wszystkie, które za sobą pociąga. Tutaj trzy obwiedzione karty można przenieść jedną po drugiej.
guide-cousins = Między Pająkiem a Yukonem
    .text = W Skorpionie wygrywa się sekwensami, jak w Pająku, a przenosić można każdą kartę ze wszystkim, co ją przykrywa, jak w Yukonie.
    .rates = Trudność Pająka zależy od liczby kolorów. Zwykle podaje się taki odsetek wygranych (sami go nie mierzyliśmy): około 33% w Pająku z jednym kolorem, 5% z czterema i 25% w Yukonie.
cousins-game = Pasjans
    .scorpion = Skorpion
    .spider = Pająk
    .yukon = Yukon
cousins-decks = Talie
    .scorpion = jedna
    .spider = dwie
    .yukon = jedna
cousins-columns = Kolumny
    .scorpion = siedem
    .spider = dziesięć
    .yukon = siedem
cousins-builds = Układasz
    .scorpion = do koloru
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
