### Russian. Machine-made, and not yet checked by native speakers. The comments for translators are in en.ftl.
###
### Terms: пасьянс «Скорпион»; трефы, бубны, червы, пики; туз, валет, дама, король; столбец (column),
### пустой столбец, резерв, цепочка (run), расклад (a deal), расклад дня (daily deal), партия (a game),
### вариант (the rules chosen), уровень (difficulty), серия (streak), сдать (to deal the reserve),
### открытая and закрытая (face up and down), открыть (to turn up), накрыть (to cover), запереть (to bury or block),
### Отменить (Undo), Вернуть (Redo), Отмотать (Rewind), Подсказка (Hint), Решение (Show me), Разбор (Review),
### тренер (coach), задача (puzzle), ловушка (trap), мастерство (Skill), привычка (habit),
### комбинация (chain, since цепочка is a run), метод (the method), рейтинг (rating).
### The player is «вы». A sign such as Q♠ does not decline, so «карта» carries its case and gender.

language-name = Русский
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
card-sign = { $face }
card-name =
    { $case ->
        [accusative]
            { $rank ->
                [A] туза
                [2] двойку
                [3] тройку
                [4] четвёрку
                [5] пятёрку
                [6] шестёрку
                [7] семёрку
                [8] восьмёрку
                [9] девятку
                [T] десятку
                [J] валета
                [Q] даму
               *[K] короля
            }
        [genitive]
            { $rank ->
                [A] туза
                [2] двойки
                [3] тройки
                [4] четвёрки
                [5] пятёрки
                [6] шестёрки
                [7] семёрки
                [8] восьмёрки
                [9] девятки
                [T] десятки
                [J] валета
                [Q] дамы
               *[K] короля
            }
       *[nominative] { rank-name }
    } { $suit ->
        [C] треф
        [D] бубен
        [H] червей
       *[S] пик
    }
rank-name =
    { $rank ->
        [A] туз
        [2] двойка
        [3] тройка
        [4] четвёрка
        [5] пятёрка
        [6] шестёрка
        [7] семёрка
        [8] восьмёрка
        [9] девятка
        [T] десятка
        [J] валет
        [Q] дама
       *[K] король
    }
suit-name =
    { $suit ->
        [C] трефы
        [D] бубны
        [H] червы
       *[S] пики
    }
card-words =
    .ranks = туза/единица/один/Т, два/двойку, три/тройку, четыре/четвёрку, пять/пятёрку, шесть/шестёрку, семь/семёрку, восемь/восьмёрку, девять/девятку, десять/десятку, валета/вальта/В, даму/королева/Д, короля/К
    .suits = треф/трефа/трефи/трефей/трефовый/трефовая/трефовую/трефовой/трефового/крести/крестей/кресты/крестовый/крестовая/т, бубен/бубна/буби/бубей/бубновый/бубновая/бубновую/бубновой/бубнового/б, червей/черви/черва/черв/червовый/червовая/червовую/червовой/червового/червонный/червонная/ч, пик/пика/пикей/пиковый/пиковая/пиковую/пиковой/пикового/вини/виней/п
    .between = масти/масть
both = { $first } и { $second }
either = { $first } или { $second }
list-comma = { $first }, { $second }
move-count =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
card-count =
    { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[many] { $cards } карт
    }
grade-name =
    { $grade ->
        [easy] лёгкий
        [medium] средний
        [expert] экспертный
       *[hard] сложный
    }
game-name =
    { $kind ->
        [daily] Расклад дня { $day }
        [position] Ваша позиция
       *[deal] Расклад { $deal }
    }
    .inline =
        { $kind ->
            [daily] расклад дня { $day }
            [position] ваша позиция
           *[deal] расклад { $deal }
        }
    .graded = { game-name } · { grade-name }
move-name =
    { $way ->
        [reserve] сдача резерва
        [column] { CARD($card) } в столбец { $column }
       *[card] { CARD($card) } на { CARD($target) }
    }
    .button =
        { $way ->
            [reserve] Резерв
            [column] { move-name }
           *[card] { CARD($card) }
        }
    .order =
        { $way ->
            [reserve] Сдайте резерв
            [column] Переложите { CARD($card) } в столбец { $column }
           *[card] Переложите { CARD($card) } на { CARD($target) }
        }
card-in-column =
    { $column ->
        [0] { $face } (в резерве)
       *[other] { $face } (столбец { $column })
    }
    .nth =
        { $nth ->
            [0] { $face } (закрытая карта в столбце { $column })
            [1] { $face } (первая такая карта в столбце { $column })
            [2] { $face } (вторая такая карта в столбце { $column })
            [3] { $face } (третья такая карта в столбце { $column })
           *[4] { $face } (четвёртая такая карта в столбце { $column })
        }


## The rule sets

rules-open = В открытую
    .summary = Все карты в столбцах открыты, так что можно всё просчитать.
    .layout = { layout-seven-columns }
rules-classic = Классика
    .summary = Двенадцать карт поначалу закрыты. Это сложнее, и нужно немного везения.
    .layout = { layout-seven-columns } В столбцах 1–4 первые три карты закрыты. Каждая откроется, когда на ней ничего не останется.
rules-scorpion-ii = Скорпион II
    .summary = Как «Классика», но закрыто всего девять карт.
    .layout = { layout-seven-columns } В столбцах 1–3 первые три карты закрыты. Каждая откроется, когда на ней ничего не останется.
rules-wasp = Оса
    .summary = Как «Классика», но в пустой столбец можно класть любую карту.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Три мышки
    .summary = Десять коротких столбцов, девять закрытых карт и резерв из двух карт, которыми можно пойти когда угодно.
    .layout = Колода раскладывается в десять столбцов по пять карт, а две оставшиеся идут в резерв. В столбцах 8–10 первые три карты закрыты. Каждая откроется, когда на ней ничего не останется.
layout-seven-columns = Колода раскладывается в семь столбцов по семь карт, а три оставшиеся идут в резерв.
rules-one-suit = Одна масть
    .summary = Как «Классика», но только с пиками.
    .layout = В колоде одни пики, каждой карты по четыре. { layout-of-several-targets }
rules-two-suits = Две масти
    .summary = Как «Классика», но только с пиками и червами.
    .layout = В колоде только пики и червы, каждой карты по две. { layout-of-several-targets }
rules-scorpion-tail = Хвост скорпиона
    .summary = Как «Классика», но красные карты кладут на чёрные, а чёрные — на красные.
    .layout = { rules-classic.layout }
layout-of-several-targets = Из 52 карт выкладываются семь столбцов по семь, а три оставшиеся идут в резерв. В столбцах 1–4 первые три карты закрыты. Каждая откроется, когда на ней ничего не останется.


## The page

site-name = Скорпион
site-title = Пасьянс «Скорпион»
site-description = { $title }: бесплатно, без суеты и даже без интернета.
needs-script = Для игры «{ $name }» нужен JavaScript.
not-started = Игра не запустилась. Нужен браузер 2022 года или новее, а для первого запуска — ещё и интернет.
from-disk = Эта страница работает только на сайте. Чтобы играть на этом компьютере, нужна игра одним файлом. Тот, кто дал вам эту папку, может создать такой файл командой:
new-version = Вышла новая версия.
reload = Обновить
not-saving = Этот браузер не сохраняет вашу партию. Если обновить страницу, партия пропадёт.


## Shared buttons

back = Назад
close = Закрыть
copy = Копировать
dismiss = Скрыть
play = Играть
resume = Продолжить
reopen = Открыть
share = Поделиться
try-again = Ещё раз
why = Почему?
back-to-game = К моей партии


## The toolbar, the counters and the menu

toolbar = Игра
undo = Отменить
    .nothing = Отменять нечего.
redo = Вернуть
    .nothing = Возвращать нечего.
restart = Заново
    .nothing = Вы и так в самом начале.
hint = Под­сказка
new-deal = Новый расклад
    .in-lesson = Это прервёт урок. Чтобы выйти из него, нажмите «Пропустить».
menu = Меню
score-runs = Цепочки
score-progress = Прогресс
    .value = Карт по порядку: { $cards } из 52
score-moves = Ходы
score-time = Время
pause = Пауза
    .title = Пауза
    .text = Время остановлено.
finish = Завершить
    .offer = Победа уже в кармане.
no-moves = Ходов больше нет
    .slides = Полезных ходов больше нет
only-slides = Оставшиеся ходы лишь гоняют карты туда-сюда и ничего не дают.
no-move-is-left = Ходов не осталось.


## The board

board = Игровой стол
    .keys = Стрелки — переход от карты к карте, Enter — ход, вопросительный знак — список клавиш.
board-fold = От { NAME($first, case: "genitive") } до { NAME($last, case: "genitive") }, свёрнуто
board-column =
    { $cards ->
        [0] Столбец { $column }, пустой
       *[other]
            { $faceDown ->
                [0] Столбец { $column }, { card-count }
               *[other] Столбец { $column }, { card-count }, закрытых: { $faceDown }
            }
    }
    .choice = Столбец { $column }
board-reserve = Сдать резерв
    .shown = Сдать резерв: { $names }
    .spare = Резерв, { card-count }
    .spent = Резерв пуст
can-take = На { CARD($card) } можно положить { CARD($follower) }.
which-column = В какой столбец положить { CARD($card) }?
    .before-reserve = { which-column } Резерв будет сдан в столбцы 1–{ $last }.
fan-advice = Чтобы раздвинуть длинный столбец, нажмите на него и удерживайте.
one-tap = Чтобы переложить { CARD($card) }, хватило одного нажатия.
    .offer = Вам удобнее нажимать сначала на карту, а потом на место для неё?
    .accept = Ходить в два нажатия
    .where = Ход в два нажатия включается в разделе «{ settings }».


## Why a move is refused

refusal-unseen = Эта карта закрыта.
refusal-placed = { CARD($card) } уже лежит на { CARD($target) }.
refusal-same-column = { CARD($card) } можно положить только на карту { CARD($target) }, а она в том же столбце.
refusal-covered = { CARD($card) } можно положить только на карту { CARD($target) }, а она под другими картами.
refusal-target-unseen = { CARD($card) } можно положить только на карту { CARD($target) }, а она ещё закрыта.
refusal-target-spare = { CARD($card) } можно положить только на карту { CARD($target) }, а она ещё в резерве.
refusal-no-space = Короля можно переложить только в пустой столбец, а такого нет.
refusal-king-on-card = Короля можно переложить только в пустой столбец.
refusal-not-king = В пустой столбец можно положить только короля.
refusal-on-ace = На туза ничего класть нельзя.
refusal-wrong-suit = Не та масть: { CARD($card) } можно положить только на { CARD($target) }.
refusal-wrong-rank = Не по старшинству: { CARD($card) } можно положить только на { CARD($target) }.
refusal-none-empty = Пустых столбцов нет.
refusal-no-such-column = Такого столбца нет.
refusal-slot = Сюда ничего класть не нужно. Карты, собранные от короля до туза, уйдут сюда сами.
refusal-reserve-spare = Карты из этого резерва берут по одной.
refusal-reserve-spent = Резерв пуст.
refusal-no-target = Карту { CARD($card) } можно будет переложить, когда в конце другого столбца окажется { $targets }.
refusal-no-other-target = { CARD($card) } уже лежит на подходящей карте, и ни один другой столбец не заканчивается картой { $targets }.
refusal-no-fit = { CARD($card) } можно положить только на { $targets }.
refusal-own-column = { CARD($card) } уже в этом столбце.
refusal-names-source = В этом варианте в записи хода не указывают, из какого столбца взята карта.


## Settings

settings = Настройки
    .play = Игра
    .display = Вид
    .controls = Управление
setting-language = Язык
    .offline = Не удалось загрузить язык «{ $language }». Попробуйте ещё раз, когда появится интернет.
setting-deals = Новые расклады
    .note = Любой расклад можно выиграть, если не выбран пункт «{ setting-deals.any }»
    .level = По моему рейтингу
    .winnable = Любого уровня
    .easy = Лёгкие
    .medium = Средние
    .hard = Сложные
    .expert = Экспертные
    .any = Случайные
setting-verdicts = После каждого хода сообщать, можно ли ещё выиграть
setting-hints = Подсказки
    .note = Подсказки, которые подглядывают в закрытые карты, найдут путь к победе, если он есть
    .winning = Подглядывают
    .fair = Не подглядывают
setting-movable = Отмечать карты, которыми можно пойти
setting-sound = Звук
setting-speed = Скорость
    .note = Как быстро двигаются карты, в том числе по кнопке «{ show-me }»
    .slow = Низкая
    .normal = Обычная
    .fast = Высокая
setting-theme = Тема
    .system = Системная
    .light = Светлая
    .dark = Тёмная
setting-table = Стол
    .desert = Пустыня
    .felt = Зелёное сукно
    .sea = Море
setting-backs = Рубашка карт
    .scorpion = Скорпион
    .lattice = Сетка
    .compass = Компас
setting-counters = Время и счётчики
setting-four-colour = Четырёхцветная колода
    .note = Кроме варианта «{ rules-scorpion-tail }», где красные кладут на чёрные
setting-large-print = Крупный шрифт
setting-left-handed = Для левой руки
setting-two-taps = Нажимать на карту, потом на место
    .note = Карта не сдвинется, пока вы не укажете куда
setting-letter-keys = Буквенные клавиши
setting-move-buttons = Кнопки ходов
    .note = Под картами — отдельная кнопка для каждого хода


## Keys

keys = Клавиши
key-arrows = Стрелки
    .use = Переход от карты к карте. Home и End — в начало и в конец столбца.
key-enter = Enter
    .use = Переложить карту. Если нужно выбрать столбец, введите его номер.
key-shift-enter = Shift+Enter
    .use = Выбрать столбец вручную: введите его номер, для десятого — 0.
key-card = 8h
    .use = Введите карту латиницей, чтобы перейти к ней: 8h — восьмёрка червей, kc — король треф. D — это бубны, S — пики.
key-undo = Ctrl+Z
    .use = Отменить ход. Ctrl+Shift+Z или Ctrl+Y — вернуть отменённый.
key-escape = Esc
    .use = Отказаться от выбора или закрыть окно.
shortcut-reserve = Резерв
shortcut-read = Прочитать столбец
shortcut-fan = Раздвинуть столбец
shortcut-list = Этот список
go-to-column = Сначала перейдите к столбцу.
fan-opened = Столбец раздвинут.
fan-closed = Столбец снова сложен.
no-card-that-way = В той стороне карт нет.
game-is-won = Партия выиграна.
nothing-moved = Ход не сделан.
space-by-keys = Перейдите к карте и нажмите Shift+Enter, чтобы переложить её в пустой столбец.
typed-rank = { $rank } какой масти? C — трефы, D — бубны, H — червы, S — пики.
typed-one-of = Это карта номер { $number } из { $total } одинаковых. Введите её ещё раз, чтобы перейти к следующей.
typed-no-card = Такой карты нет. Введите достоинство, затем масть: C — трефы, D — бубны, H — червы, S — пики.
typed-suit-first = Сначала введите достоинство карты: например, 8h — это восьмёрка червей. Список клавиш — по знаку «?».


## The board in words

legal-moves = Возможные ходы
    .row = Ходы
    .space = В пустой столбец { $column }
    .to-space = Переложить { NAME($card, case: "accusative") } в столбец { $column }
find-card = Найти карту
    .field = Карта, например 8h или дама пик
    .columns = Столбцы
where-collected = Карта { CARD($card) } уже в собранной цепочке.
where-absent = В этом варианте нет карты { CARD($card) }.
where-unseen = Карта { CARD($card) } ещё закрыта.
where-reserve = { CARD($card) } лежит в резерве.
where-column =
    { $cards ->
        [0] { CARD($card) } лежит в конце столбца { $column }.
        [one] { CARD($card) } лежит в столбце { $column }, под { $cards } картой.
       *[other] { CARD($card) } лежит в столбце { $column }, под { $cards } картами.
    }
it-can-move = Этой картой можно пойти.
read-reserve = Резерв: { $contents }.
read-column = Столбец { $column }: { $contents }.
    .empty = Столбец { $column }: пусто.
    .face-down =
        { $cards ->
            [one] { $cards } закрытая
           *[other] { $cards } закрытых
        }
    .sequence = по порядку { CARD($first) } — { CARD($last) }


## Screen reader

said-opened = { game-name }, вариант «{ $rules }».
said-resumed = { game-name }, вариант «{ $rules }», партия продолжается.
said-aside = Ваша партия отложена.
said-back = Вы снова в своей партии.
said-caught-up = Добавлены ходы, сделанные в другой вкладке.
said-returned = Вы снова там, где были до перемотки.
said-jumped = Вы перешли к другому ходу этой партии.
said-finished = Партия доиграна до конца.
said-restarted = Вы снова в начале партии.
said-undone = Ход отменён. { NAME($card) } снова в столбце { $column }.
    .spare = Ход отменён. { NAME($card) } снова в резерве.
    .reserve = Ход отменён. Резерв снова на месте.
    .restart = Отменено. Партия снова такая, какой была до нажатия «Заново».
said-dealt = В столбцы с 1 по { $last } сданы: { $names }.
said-onto =
    { $cards ->
        [0] { NAME($card) } на { NAME($target, case: "accusative") } в столбце { $column }.
       *[other] { NAME($card) } и ещё { card-count } на { NAME($target, case: "accusative") } в столбце { $column }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card) } в столбец { $column }.
       *[other] { NAME($card) } и ещё { card-count } в столбец { $column }.
    }
said-column-ends = В конце столбца { $column } — { NAME($card) }.
said-column-empty = Столбец { $column } пуст.
said-reserve-holds = В резерве: { $names }.
said-turned-up = Открылась карта: { NAME($card) }.
said-collected = Собраны { suit-name }, цепочка { $run } из 4.
    .any = Собрана цепочка { $run } из 4.
said-won = Вы выиграли!


## Deals

choose-deal = Расклад по номеру
    .field = Номер расклада
    .problem = Такого расклада нет: { deal-number-rule }.
deal-number-rule = номер расклада — это целое число от 1, не длиннее 20 цифр
deal-is-winnable = Этот расклад можно выиграть. Уровень: { grade-name }.
    .daily = Расклад дня за { $day } можно выиграть. Уровень: { grade-name }.
level-moved =
    { $direction ->
        [up] Ваши расклады станут сложнее. Уровень: { grade-name }.
       *[down] Ваши расклады станут легче. Уровень: { grade-name }.
    }
no-list-of-deals = Список раскладов, которые можно выиграть, не загрузился, поэтому этот выбран наугад.
    .daily = Список раскладов, которые можно выиграть, не загрузился, поэтому расклада дня нет.
picker = Выберите вариант
    .levels = «Скорпион» в одну, две или четыре масти
    .relatives = Похожие пасьянсы
    .button = Вариант: { $rules }
    .chosen = { $rules }. { $summary }
daily = Расклад дня
    .entry = Расклад дня
    .play = Сыграть расклад дня
    .won = Сегодняшний расклад выигран
    .waiting = Вас ждёт расклад дня
calendar =
    .earlier = Предыдущий месяц
    .later = Следующий месяц
    .won = { $day }, выигран
    .won-late = { $day }, выигран позже
    .streak = { $rules } · серия дней: { $now }, рекорд: { $best }
    .trophy = Кубок за { $month }: вы выиграли все расклады дня.
    .key = ★ выигран в тот же день · ☆ выигран позже (в серию дней не засчитывается)


## Saved games

games = Партии
    .saved = Сохранённые
    .none = Партий пока нет. Партия сохраняется с первого хода.
    .damaged = Эта партия повреждена, открыть её не получится.
    .on-table = на столе
    .delete = Удалить
    .deleted = { game-name }: партия удалена.
    .restore = Восстановить
    .share = Поделиться: { game-name.inline }
    .back = К партиям
    .more = Показать более ранние
    .fork = Вы играли этот расклад и по-другому. Эта партия отличается начиная с { $number }-го хода: { move-name } ({ $time }).
    .fork-ahead = В другой копии этой партии вы продолжили игру с этого места ({ $time }).
game-state =
    { $state ->
        [won] Победа
        [stuck] Тупик
        [unwinnable] Нельзя было выиграть
        [in-play] Идёт игра
       *[unfinished] Не доиграна
    }
    .looked-at = Открыта, но не сыграна
offer-to-resume = Не доиграно: { game-name.inline }, «{ $rules }», { move-count }
own-game = Открыть партию
    .field = Вставьте ссылку, номер расклада или партию, записанную текстом
    .play = Сыграть
    .file = Открыть файл
    .problem = Не удалось открыть: { $cause }
    .without-server = { $cause } Вставьте ссылку, номер расклада или партию в том самом виде, в каком её сохраняет эта страница.
save-as-file = Сохранить партию в файл
download-blocked = Если файл не сохранился, значит, скачивание здесь запрещено. Скопируйте этот текст в файл { $file }.
copy-deal =
    .link = Копировать ссылку на расклад
    .text = Копировать расклад как текст
copy-game =
    .link = Копировать ссылку на партию с ходами
    .text = Копировать партию с ходами как текст
paste-this = Чтобы открыть эту партию в игре «{ $site }», скопируйте весь этот текст. Выберите «{ menu }», «{ games }», «{ own-game }» и вставьте его туда.
copy-link = Ссылка
    .done = Ссылка скопирована.
    .blocked = Копирование здесь запрещено. Ссылка выделена — скопируйте её вручную.
copy-text = Текст
    .done = Текст скопирован.
    .blocked = Копирование здесь запрещено. Текст выделен — скопируйте его вручную.
bad-link = Ссылка не работает: { $cause }
    .saved = { bad-link } Вот ваша сохранённая партия.
    .fresh = { bad-link } Вот новый расклад.


## Why a link, a record or a file cannot be read

problem-other = { $text }.
problem-file-unreadable = файл не читается.
problem-game-too-large = размер больше 1 МБ.
problem-deal-number = { deal-number-rule }, а не «{ $text }».
problem-rules = допустимые варианты — { $names }.
problem-link-rules = допустимые варианты — { $names }, а не «{ $text }».
problem-link-fragment = часть партии стоит после знака #, в «{ $text }».
problem-link-twice = параметр { $field }= указан дважды: «{ $text }» и «{ $other }».
problem-link-only-moves = ходы есть, а номера расклада нет.
problem-link-other-text = в ссылке есть посторонний текст.
problem-link-no-deal = в ссылке нет параметра ?deal=.
problem-too-many-moves = число ходов превышает { $most }.
problem-no-move = запись «{ $text }» (ход { $number }) не похожа на ход.
problem-illegal-move = ход { $number } ({ $move }) сделан не по правилам.
    .because = { problem-illegal-move } { $reason }
problem-no-start = у партии нет верного номера расклада или позиции.
problem-history = история ходов повреждена.
problem-line = строка { $number } («{ $text }») не распознана.
problem-version = партия сохранена в версии «{ $text }», а нужна 1.
problem-deal-and-position = партия начинается либо с номера расклада, либо со столбцов карт, а здесь есть и то и другое.
problem-columns = для партии нужна строка «deal:» или столбцы от «1:» до «{ $columns }:».
problem-no-face-down = в варианте «{ $rules }» закрытых карт не бывает.
problem-reserve-face-up = в варианте «{ $rules }» резерв лежит открытым.
problem-card-twice = { CARD($card) } встречается дважды.
problem-card-missing = не хватает карты { CARD($card) }.
problem-reserve-size =
    { $reserve ->
        [dealt] карт в резерве должно быть { $size } или ни одной.
       *[face-up] карт в резерве должно быть { $size } или меньше.
    }
problem-no-card = «{ $text }» — это не карта.
problem-down-on-up = закрытая карта { $code } лежит на открытой.
problem-puzzle-number = у задач номера от 1 до { $last }, а не «{ $text }».
problem-puzzle-coach = для задач нужен тренер, а он здесь не работает.
problem-file-too-large = файл больше 10 МБ.
problem-file-cut-short = файл обрезан или повреждён.
problem-file-foreign = в файле нет статистики «Скорпиона».
problem-file-no-version = версия файла не указана или указана неверно.
problem-file-newer = у файла версия { $version }, он из более нового «Скорпиона».
problem-file-no-list =
    { $kind ->
        [result] в файле нет списка результатов.
        [game] в файле нет списка сохранённых партий.
        [puzzle] в файле нет списка задач.
       *[mistake] в файле нет списка ошибок.
    }
problem-file-result = в результате { $number } поле «{ $field }» пустое или неверное.
problem-file-resets = список сбросов в файле повреждён.
problem-file-damaged =
    { $kind ->
        [game] сохранённая партия { $number } повреждена.
        [puzzle] задача { $number } повреждена.
       *[mistake] запись об ошибке { $number } повреждена.
    }
problem-storage-full = хранилище браузера переполнено или недоступно.
problem-several-moves = ход { $number } ({ $move }) можно понять по-разному. Напишите { $moves }.
problem-card-too-often = карт { CARD($card) } больше, чем { $copies }.
problem-card-foreign = в этом варианте нет карты { CARD($card) }.


## A win

win = Победа!
    .another = Сыграть ещё
    .late = Это расклад за прошедший день, поэтому в серию дней победа не засчитывается.
    .records = Новый личный рекорд: { $records }
    .theirs = Эта партия выиграна
record-name =
    { $record ->
        [time] время
       *[streak] серия побед
    }
streak = Серия побед
    .shared = Серия побед: { $length }.
daily-streak = Серия дней
    .shared = Серия дней: { $length }.
share-win = Поделиться победой
    .graded = { $rules }, { grade-name } уровень
    .helped = { $site }, { game-name.inline } ({ $kind-of-deal }): победа за { move-count }, { $time }, не без помощи.
    .shown = { $site }, { game-name.inline } ({ $kind-of-deal }): победа за { move-count }, { $time }, с помощью кнопки «Решение».
    .late = Расклад выигран позже, не день в день.
    .unhelped = { $site }, { game-name.inline } ({ $kind-of-deal }): победа за { move-count }, { $time }, без помощи.
    .skill = Мастерство: { $percent }%. Сможете лучше?
rival = Результат друга в этом раскладе: победа за { move-count }, время — { $time }.
    .skill = Мастерство: { $percent }%.
    .help =
        { $help ->
            [none] Сыграно без помощи.
            [shown] Помогла кнопка «Решение».
           *[some] Не обошлось без помощи.
        }
    .unreadable = Результат в ссылке повреждён, поэтому открыт только сам расклад.
versus = Результат
    .you = Вы
    .friend = Друг
    .help = Помощь
    .helped =
        { $help ->
            [none] нет
            [shown] «Решение»
           *[some] была
        }


## Statistics

statistics = Статистика
    .none = Партий пока нет. Сделайте первый ход.
    .played = Сыграно
    .in-play = в игре: { $games }
    .won = Выиграно
    .percent = { $percent }%
    .best = рекорд: { $best }
    .records = Ваши рекорды
    .unassisted = Без помощи
    .assisted = Была помощь
    .wins = Победы
    .best-time = Лучшее время
    .recent = Последние партии
    .help = помощь: { $kinds }
    .replay = Переиграть
    .action = { $action }: { game-name }
    .note = Партия считается проигранной, когда вы бросаете её ради другой. Исключение — расклады, которые заведомо нельзя выиграть.
    .not-saving = Этот браузер не сохраняет результаты. Чтобы не потерять их, нажмите «Экспорт».
rating = Рейтинг { $rating }
    .meaning = Хорошие ходы повышают ваш рейтинг, а ошибки снижают. Удача не в счёт. Каждая партия оценивается, когда закончится. Если вы нажали «Отменить» или получили другую помощь, дальнейшие ходы этой партии не учитываются.
    .chart = Ваш рейтинг по итогам последних партий, начиная с самой ранней: { $ratings }.
    .random = Ходы наугад { $rating }
    .method = Метод { $rating }
    .best = Лучшая программа { $rating }
    .habit = В последнее время вам больше всего помогла бы привычка «{ $habit }».
    .practise = Задачи по теме
help-name =
    { $help ->
        [undo] отмена хода
        [restart] игра заново
        [hint] подсказка
        [verdict] тренер
        [solution] «Решение»
        [link] ходы из ссылки
       *[other] { $help }
    }
reset = Сбросить статистику
    .since = Счёт идёт с момента сброса ({ $day }).
    .undo = Отменить сброс
    .done = Счёт в варианте «{ $rules }» начат заново. Звёзды за расклады дня остаются.
    .undone = Прежние партии в варианте «{ $rules }» снова учитываются.
export = Экспорт
import = Импорт
    .done = Импортировано: { $things }.
    .nothing-new = В этом файле нет ничего нового.
    .problem = Ничего не импортировано: { $cause }
    .games =
        { $count ->
            [one] { $count } партия
            [few] { $count } партии
           *[many] { $count } партий
        }
    .learning =
        { $count ->
            [one] { $count } задача или ошибка
            [few] { $count } задачи или ошибки
           *[many] { $count } задач или ошибок
        }
    .cleared = Партий, не вошедших в статистику, потому что вы её сбросили: { $count }.
learning = Обучение
    .solved = Решено задач
    .first-go = С первого раза
    .mistakes = Ваши ошибки
    .note = Когда вы заходите в тупик или узнаёте, что партия проиграна, ваша главная ошибка в ней становится задачей.


## The coach: hints

hint-sentence = { $hint }.
hint-peeked = { $hint }. Для этой подсказки пришлось подглядеть закрытую карту
hint-move = { move-name.order }
hint-shifts = { hint-move }, чтобы при сдаче резерв лёг на другие карты
hint-finishes = { hint-move }, чтобы собрать { $suits }
hint-uses-spare = { hint-move }, чтобы пустить в дело карту из резерва
hint-empties = { hint-move }, и столбец { $source } освободится
hint-turns-up = { hint-move }, чтобы открыть карту
hint-frees = { hint-move }, чтобы затем положить { CARD($second) } на { CARD($first) }
hint-uncovers = { hint-move }, чтобы освободить { CARD($first) }
hint-leads-to-turn-up = { hint-frees }. Так вы сможете открыть карту
hint-leads-to-empty = { hint-frees }. Так вы сможете освободить столбец
hint-readies = { hint-move }, чтобы карта из резерва легла на туза или в пустой столбец, где она ничему не помешает
hint-unburies = { hint-move }, чтобы освободить карту { CARD($first) } из-под карты { CARD($second) }, на которую она должна лечь
hint-habit = { $hint }. Полезная привычка: «{ $habit }»
hint-simple = { move-name.order }.
    .because = { hint-simple } Эта подсказка — лишь догадка: { $excuse }
hint-finishes-run = { hint-move }, чтобы собрать цепочку
hint-slides = { hint-move }, чтобы подготовить другой ход


## The coach: verdicts

thinking = Думаю…
no-answer = Ответа нет: { $excuse }
excuse-turned-off = тренер здесь отключён.
excuse-refused = этот браузер или сайт не даёт запустить тренера.
excuse-not-loaded = тренер не загрузился.
excuse-not-started = тренер не запустился.
excuse-broke-down = у тренера произошёл сбой.
excuse-too-long = тренер думал слишком долго.
excuse-wrong-line = что-то пошло не так.
can-i-win = Есть шанс?
    .aside = Чтобы спросить об этом, вернитесь к своей партии.
verdict-winnable = Да, эту партию ещё можно выиграть.
verdict-unwinnable = Нет, эту партию не выиграть.
verdict-never-winnable = Нет, эту партию не выиграть. Шансов не было с самого начала.
verdict-undecided = Тренеру не хватило времени, чтобы это выяснить.
verdict-lost-by = Нет. { $finding }
verdict-lost-as-dealt = Выиграть было нельзя с самого начала.
unseen-reason = Дело в картах, которые ещё закрыты.
    .reveal = Показать их
rewind = Отмотать
    .done = Это позиция перед { $number }-м ходом, здесь ещё можно выиграть. Кнопка «Вернуть» снова перенесёт вас вперёд.
    .needless = Незачем: эту партию ещё можно выиграть.
    .undecided = Тренер не нашёл более ранней позиции, из которой можно выиграть.
show-me = Решение
    .step = Вперёд
    .unwinnable = Из этой позиции партию не выиграть.
    .undecided = Тренер не успел найти путь к победе.
move-of = Ход { $number } из { $total }


## The coach: a knot

knot = Какие карты застряли?
    .step-through = По шагам
    .page = { $first }–{ $last } из { $total }:
    .next = Дальше
    .done = Готово
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space =
        { $cards ->
            [one] Ни один столбец уже не освободить: карты запирают друг друга (всего их { $cards }).
           *[other] Ни один столбец уже не освободить: { card-count } запирают друг друга.
        }
    .king = Ни один столбец уже не освободить, поэтому { CARD($card) } некуда переложить.
    .ring =
        { $cards ->
            [one] Карты запирают друг друга (всего их { $cards }), и ни одну уже не сдвинуть.
           *[other] { card-count } запирают друг друга, и ни одну уже не сдвинуть.
        }
link-on-target = карту { CARD($card) } нужно положить на карту { CARD($other) }, но та лежит под ней закрытой и потому никогда не откроется
link-buried = { CARD($card) } нужно положить на карту { CARD($other) }, а она лежит под { $rest }
link-face-down = карта { CARD($card) } закрыта и лежит под { CARD($other) }
link-rides = карту { CARD($card) } нужно положить на карту { CARD($other) }, но та лежит поверх неё и не уйдёт, пока не сдвинется { $rest }
link-king = { CARD($card) } застрял: для него не освободить столбец, а там, где он лежит, его масть не собрать
link-in-reserve = { CARD($card) } нужно положить на карту { CARD($other) }, а она ещё в резерве
link-no-space = ни один столбец уже не освободить
link-unreachable = { CARD($card) } никогда не попадёт на { CARD($other) }, как бы вы ни использовали пустые столбцы
link-none-first =
    { $count ->
        [1] карту { $cards } уже не сдвинуть: она сама запирает все места, куда могла бы лечь
       *[other] эти карты запирают друг друга, и ни одну уже не сдвинуть: { $cards }
    }
link-none-last =
    { $count ->
        [1] карту { $cards } нужно переложить, но тогда освободится карта, на которую уже нечего положить
       *[other] карты { $cards } не удастся переложить все: последняя из них освободит карту, на которую уже нечего положить
    }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] партия уже выиграна
       *[other] до победы { move-count }
    }
reason-searched = проверены все продолжения, и ни одно не ведёт к победе
reason-budget = исчерпан лимит узлов поиска ({ $nodes })
reason-cancelled = поиск отменён


## The coach: why a move lost

cause-none = Простого объяснения нет: проверены все продолжения, и все они проигрывают.
cause-gave-space =
    { $played ->
        [no] Тогда пустой столбец достался бы карте { CARD($other) }.
       *[yes] Пустой столбец достался карте { CARD($other) }.
    }
cause-needed-space = Сначала это место нужно было отдать карте { CARD($card) }.
cause-topped =
    { $played ->
        [no] Тогда карта { CARD($card) } оказалась бы заперта под картой { CARD($other) }, на которую сама должна лечь.
       *[yes] Карта { CARD($card) } оказалась заперта под картой { CARD($other) }, на которую сама должна лечь.
    }
cause-topped-later = Позже карта { CARD($card) } оказалась бы заперта под картой { CARD($other) }, на которую сама должна лечь.
cause-move-first = Сначала надо было переложить { CARD($card) }.
cause-too-soon = Сдавать резерв было рано.
cause-reserve-fills = После сдачи резерва не осталось бы пустого столбца для { CARD($card) }.
cause-reserve-topped =
    { $played ->
        [no] Резерв запер бы карту { CARD($card) } под картой { CARD($other) }, на которую она должна лечь.
       *[yes] Резерв запер карту { CARD($card) } под картой { CARD($other) }, на которую она должна лечь.
    }
cause-reserve-topped-later = Позже резерв запер бы карту { CARD($card) } под картой { CARD($other) }, на которую она должна лечь.
cause-reserve-covered =
    { $played ->
        [no] Карта { CARD($cover) } из резерва накрыла бы карту { CARD($other) }, на которую нужно положить { CARD($card) }.
       *[yes] Карта { CARD($cover) } из резерва накрыла карту { CARD($other) }, на которую нужно положить { CARD($card) }.
    }
cause-changed-landing =
    { $played ->
        [no] Тогда резерв накрыл бы другие карты.
       *[yes] После этого хода резерв накрыл бы уже другие карты.
    }
cause-landing-fills = Он не оставил бы пустого столбца для { CARD($card) }.
cause-landing-tops = Он запер бы карту { CARD($card) } под картой { CARD($other) }, на которую она должна лечь.
cause-landing-covers = Он накрыл бы карту { CARD($other) }, на которую нужно положить { CARD($card) }.
cause-gave-target =
    { $played ->
        [no] Тогда карта { CARD($cover) } заняла бы место на { CARD($other) }, а сначала туда должна лечь другая.
       *[yes] Карта { CARD($cover) } заняла место на { CARD($other) }, а сначала туда должна была лечь другая.
    }
cause-moved-too-soon =
    { $played ->
        [no] Для этого хода было бы ещё рано.
       *[yes] Этот ход сделан слишком рано.
    }
cause-deal-first = Сначала надо было сдать резерв.


## The coach: Review

finding-won =
    { $traps ->
        [0] Вы выиграли.
        [one] Вы выиграли и избежали { $traps } проигрышного хода.
       *[other] Вы выиграли и избежали { $traps } проигрышных ходов.
    }
finding-still-winnable = Эту партию ещё можно выиграть.
finding-never-winnable = Эту партию нельзя было выиграть с самого начала.
finding-undecided = Тренер не смог определить, можно ли ещё выиграть эту партию.
finding-lost-sometime = Эту партию уже не выиграть, но с какого хода — тренер определить не смог.
finding-mistake = После { $number }-го хода ({ move-name }) выиграть было уже нельзя.
finding-bad-luck = { $number }-й ход ({ move-name }) был разумным, но из-за закрытых карт привёл к проигрышу.
finding-would-keep = С этими ходами ещё можно было выиграть:
review = Разбор
    .move = Ход { $number }: { move-name }.
    .winnable = Выиграть ещё можно.
    .unwinnable = Выиграть нельзя.
    .undecided = Тренер не смог определить, можно ли выиграть.
    .already-lost = Партия уже была проиграна, но увидеть этого вы не могли.
    .hidden = Что было закрыто?
    .why-lost = В чём причина?
    .winning = Верные ходы
    .these-keep = С этими ходами ещё можно выиграть: { $moves }.
    .hindsight = Это можно было понять, только зная закрытые карты.
    .trap =
        { $count ->
            [1] Здесь вы обошли ловушку. К проигрышу вёл этот ход: { $moves }. Попробуйте его — и увидите почему.
           *[other] Здесь вы обошли ловушку. К проигрышу вели эти ходы: { $moves }. Попробуйте любой — и увидите почему.
        }
    .others =
        { $others ->
            [one] ещё { $others } ход
            [few] ещё { $others } хода
           *[many] ещё { $others } ходов
        }
    .losing-move = Роковой ход
    .why-not = Почему нет?
    .next-trap = Ещё ловушка
    .first-trap = Первая ловушка
    .next-mistake = Ещё ошибка
    .first-mistake = Первая ошибка
    .settles-nothing = Эту карту можно переложить обратно, так что настоящий выбор ещё впереди. Попробуйте следующий ход.
that-loses = После этого хода выиграть уже нельзя.
review-keeps = Да, после этого хода ещё можно выиграть.
    .offer = После ходов, которые вы попробовали в разборе, ещё можно выиграть.
    .keep = Играть отсюда
review-wins = Вы выиграли! С этими ходами пасьянс сходится.
    .offer = В разборе вы нашли путь к победе. Её можно засчитать с пометкой «{ statistics.assisted }».
    .keep = Засчитать победу
timeline = Лента ходов
    .end = После последнего хода
    .previous = Предыдущий ход
    .next = Следующий ход


## The coach: skill and luck

skill = Мастерство
    .percent = { $percent }%
    .figure = Мастерство { $percent }%
    .meaning = Мастерство равно 100%, если явных ошибок не было, и каждая ошибка его снижает. Удача выше нуля, если закрытые карты вам помогли, и ниже, если помешали. На графике — шансы на победу у хорошего игрока, который не подглядывает.
luck =
    { $size ->
        [one] Удача { $points } пункт
        [few] Удача { $points } пункта
       *[many] Удача { $points } пунктов
    }
odds = Судя по открытым картам, шансы на победу составляли { $percent }%.
    .mistake = Этот ход снизил ваши шансы на победу с { $before }% до { $after }%.
    .fatal = Судя по открытым картам, этот ход снизил ваши шансы на победу с { $before }% до { $after }%.
    .better = Был ход получше: { move-name }.
    .hinted = Этот ход вам подсказал тренер, подглядев закрытые карты.
    .slip = Небольшая неточность: ваши шансы на победу упали с { $before }% до { $after }%. На мастерство это не влияет.
    .swing = Открывшиеся карты изменили ваши шансы на победу с { $before }% до { $after }%.
trial-best = Да. Судя по открытым картам, хода лучше нет.
trial-sound = Судя по открытым картам, это не ошибка.
trial-mistake = Этот ход снижает ваши шансы на победу с { $before }% до { $after }%.
compare = Сравнить
    .move = { move-name } ({ $percent }%)
    .all = Сделайте ход, чтобы проверить его. Шансы на победу: { $moves }.
    .idle = На этих ходах вы ничего не теряете, ведь карту можно сразу переложить обратно: { $moves }.
story-won =
    { $worst ->
        [0] Вы выиграли, причём без явных ошибок.
       *[other] Вы выиграли, но на { $worst }-м ходу напрасно рисковали.
    }
story-so-far =
    { $worst ->
        [0] Пока вы играете без явных ошибок.
       *[other] Пока ваша главная ошибка — { $worst }-й ход.
    }
story-never-winnable =
    { $worst ->
        [0] Вашей вины тут нет: этот расклад не выиграл бы никто.
       *[other] Этот расклад не выиграл бы никто, но, судя по открытым картам, { $worst }-й ход был ошибкой.
    }
story-bad-luck =
    { $worst ->
        [0] Явных ошибок у вас не было. Партия проиграна на { $lost }-м ходу из-за расположения закрытых карт.
       *[other]
            { $focus ->
                [0] Партия проиграна на { $lost }-м ходу из-за расположения закрытых карт. Позже, на { $worst }-м ходу, вы ошиблись.
               *[other]
                    { $same ->
                        [1] Ваша главная ошибка — { $focus }-й ход. Потом, на { $lost }-м, партия была проиграна из-за расположения закрытых карт.
                       *[other] Вы ошиблись на { $focus }-м ходу и ещё серьёзнее — на { $worst }-м. А партия была проиграна между ними из-за расположения закрытых карт.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] Партия проиграна из-за ошибки на { $lost }-м ходу.
       *[other] Партия проиграна из-за ошибки на { $lost }-м ходу, но до этого { $focus }-й ход снизил ваши шансы ещё сильнее.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] Сдача резерва
       *[other] Ход «{ move-name }»
    }
why-none = { why-move } к этому не ведёт.
why-no-reason = Простого объяснения нет: разница видна лишь через много ходов.
why-turns-up = { why-move } открывает карту.
why-leads-to-turn-up = { why-move } позволяет положить { CARD($second) } на { CARD($first) } и в итоге открыть карту.
why-empties = { why-move } освобождает столбец.
why-leads-to-empty = { why-move } позволяет положить { CARD($second) } на { CARD($first) } и в итоге освободить столбец.
why-readies = { why-move } позволяет сдать карту из резерва на туза или в пустой столбец, где она ничему не помешает.
why-unburies = { why-move } освобождает карту { CARD($first) } из-под карты { CARD($second) }, на которую она должна лечь.
why-frees = { why-move } позволяет положить { CARD($second) } на { CARD($first) }.
why-shows-reserve = Сдача резерва позволяет увидеть ещё три карты, прежде чем выбирать ход.
why-wastes-space = { why-move } занимает пустой столбец, но не помогает ни открыть карту, ни освободить другой столбец.
why-takes-kings-space = { why-move } занимает единственный пустой столбец, а среди закрытых карт ещё есть король.
why-takes-last-space = { why-move } занимает единственный пустой столбец.
why-takes-space = { why-move } занимает пустой столбец.
why-covers = Сдача резерва накрывает карту { CARD($first) }, на которую нужно положить { CARD($second) }.
why-deals = Сдача резерва лишает вас возможности сдать его позже, когда он мог бы пригодиться больше.
why-unreadies = { why-move } лишает вас туза или пустого столбца, куда можно было бы без вреда сдать карту из резерва.
why-buries = { why-move } запирает карту { CARD($first) } под картой { CARD($second) }, на которую она должна лечь.
why-takes-target = { why-move } накрывает карту { CARD($first) }, на которую, возможно, придётся положить одну из закрытых.
why-piles = { why-move } наваливает ещё больше карт поверх закрытых.
why-turns-up-in =
    { $moves ->
        [1] { why-move } сразу открывает карту.
       *[other] { why-move } позволяет открыть карту за { move-count }.
    }
why-chain =
    { $moves ->
        [1] { why-move } не даёт видимого продолжения.
       *[other] { why-move } начинает комбинацию в { move-count }, где каждый ход готовит следующий.
    }


## The method

habit = Полезная привычка: «{ $habit }».
habit-lead-somewhere = Ходите с пользой
    .rule =
        { $hidden ->
            [no] Выбирайте ход, который освобождает столбец или карту, на которую можно переложить другую.
           *[yes] Выбирайте ход, который ведёт к открытию карты. Если такого нет — ход, который освобождает столбец или карту, на которую можно переложить другую.
        }
habit-open-up = Расчищайте стол
    .rule = Выбирайте ход, который ведёт к открытию карты или освобождению столбца.
habit-turn-up = Открывайте карты быстрее
    .rule = Выбирайте ход, который быстрее всего ведёт к открытию карты.
habit-keep-unburied = Не запирайте карты
    .rule = Не запирайте карту под той, на которую она должна лечь. Если так уже вышло, при первой возможности снимите с неё эту стопку.
habit-keep-spaces = Берегите пустые столбцы
    .rule =
        { $hidden ->
            [no] Занимайте пустой столбец, только если это ведёт к освобождению другого.
           *[yes] Занимайте пустой столбец, только если это ведёт к открытию карты или освобождению другого столбца.
        }
habit-save-targets = Оставляйте место для закрытых карт
    .rule = Не накрывайте карту, на которую позже могла бы лечь одна из закрытых.
habit-long-chain = Ищите длинные комбинации
    .rule = Выбирайте ход, с которого начинается самая длинная комбинация. Дальше пяти ходов считать не нужно.
habit-hold-reserve = Готовьте место для резерва
    .rule = Не спешите сдавать резерв. Старайтесь, чтобы столбцы 1–3 были пустыми или заканчивались тузом: на туза всё равно ничего не кладут.


## Puzzles

puzzles = Задачи
    .not-loaded = К сожалению, часть игры не загрузилась. Обновите страницу.
puzzle = Задача { $number } · { grade-name } уровень
    .own = Ваша ошибка
    .lose = Какой ход ведёт к проигрышу? Сделайте его. После любого другого ещё можно выиграть.
    .win = Выиграйте из этой позиции.
    .best = Найдите лучший ход.
    .mistake = Здесь вы ошиблись. Найдите ход получше.
    .not-best = Нет, есть ход лучше, чем { move-name }.
    .shown-best = Лучший ход — { move-name }.
    .settles-nothing = Эту карту можно сразу переложить обратно, поэтому выберите другой ход.
    .played = Ваш ход в партии — { move-name }.
    .next = Ещё задача
    .show-answer = Показать ответ
    .play-marked = Сделайте отмеченный ход.
    .solved = Решено.
    .followed = Это и есть ответ.
    .trap = Ловушка была здесь: { move-name }.
    .see-trap = Показать ловушку
    .hint = Присмотритесь к этому ходу: { move-name }. Чему он помешает?
    .found-loser = Решено! Проигрышный ход — { move-name }.
    .shown-loser = Проигрышный ход — { move-name }.
    .keeps = Нет, после этого хода ({ move-name }) ещё можно выиграть, поэтому он отменён.
    .go-on = Хорошо. Теперь доведите партию до победы.
    .share = Поделиться задачей
    .shared = { $site }, задача { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Цель: собрать карты от короля до туза, чередуя красные и чёрные.
       *[other] Цель: собрать каждую масть от короля до туза.
    }
    .face-down = Закрытые карты
    .lesson = Урок на минуту
lesson = Урок
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] Карту кладут только на ближайшую старшую карту другого цвета, если та ничем не накрыта.
           *[other] Карту кладут только на ближайшую старшую карту той же масти, если та ничем не накрыта.
        } Нажмите на { CARD($card) } в столбце 2, чтобы переложить эту карту на { CARD($target) }, или перетащите её туда.
    .block = Можно пойти и картой из середины: всё, что на ней лежит, переедет вместе с ней. Нажмите на { CARD($card) } в столбце 7, чтобы переложить эту карту на { CARD($target) }.
    .space =
        { $space ->
            [any-card] Пустой столбец может занять любая карта.
           *[king] Пустой столбец может занять только король.
        } Нажмите на { CARD($card) }, чтобы переложить его в столбец 2.
    .fold = Карты, которые уже лежат по порядку, например от { CARD("QH") } до { CARD("9H") }, сворачиваются в одну тёмную полоску.
    .reserve = Закрытая стопка в верхнем углу — это резерв. Нажмите на него. Его сдают один раз за партию: по карте в первые три столбца.
    .spare = Две карты в верхнем углу — это резерв. Каждой из них можно пойти, когда для неё есть место. Нажмите на { CARD($card) }, чтобы переложить эту карту на { CARD($target) }.
    .run =
        Нажмите на { CARD($card) } в столбце 4, чтобы переложить эту карту на { CARD($target) }. { $suits ->
            [alternating] Тринадцать карт по порядку от короля до туза уходят со стола. Четыре такие цепочки — победа.
           *[other] Масть, собранная от короля до туза, уходит со стола. Четыре такие цепочки — победа.
        }
    .trap = Некоторые ходы ведут к проигрышу. Попробуйте такой: нажмите на { CARD($card) } в столбце 4, чтобы переложить эту карту на { CARD($target) }.
    .done = Теперь вы знаете правила. Некоторые ходы ведут к проигрышу, так что думайте наперёд. Любой ход можно взять назад кнопкой «Отменить».
    .over = Урок окончен. Нажмите «Начать игру».
    .undo = В партии такой ход можно взять назад кнопкой «Отменить».
    .other-move = Так ходить тоже можно, но пока сделайте отмеченный ход.
    .skip = Пропустить
    .start-playing = Начать игру


## The guide

guide = Как играть
    .rules = Правила
    .method = Метод
    .relatives = Похожие
guide-goal = Цель
    .text =
        { $suits ->
            [alternating] Собирайте карты от короля до туза, чередуя красные и чёрные. Готовая цепочка сама уходит со стола. Четыре цепочки — и пасьянс сошёлся.
           *[other] Собирайте карты одной масти от короля до туза. Готовая цепочка сама уходит со стола. Четыре цепочки — и пасьянс сошёлся.
        }
guide-moving = Как ходить
    .text =
        { $suits ->
            [alternating] Нажмите на любую открытую карту или перетащите её, как бы глубоко она ни лежала. Все карты поверх неё переедут вместе с ней. Положить её можно на ближайшую старшую карту другого цвета (например, красную семёрку на чёрную восьмёрку) в конце другого столбца. Если таких несколько, при нажатии игра выберет подходящую или спросит вас, а при перетаскивании всегда выбираете вы.
            [four] Нажмите на любую открытую карту или перетащите её, как бы глубоко она ни лежала. Все карты поверх неё переедут вместе с ней. Положить её можно на ближайшую старшую карту той же масти (например, семёрку пик на восьмёрку пик), если та лежит в конце другого столбца. Нажмите на карту и удерживайте, чтобы увидеть, где лежит эта старшая.
           *[other] Нажмите на любую открытую карту или перетащите её, как бы глубоко она ни лежала. Все карты поверх неё переедут вместе с ней. Положить её можно на ближайшую старшую карту той же масти (например, семёрку пик на восьмёрку пик) в конце другого столбца. Если таких несколько, при нажатии игра выберет подходящую или спросит вас, а при перетаскивании всегда выбираете вы.
        }
guide-losing = Когда партия проиграна
    .text =
        { $reserve ->
            [face-up] Если ни одну карту нельзя переложить, вы в тупике.
           *[dealt] Если резерв пуст и ни одну карту нельзя переложить, вы в тупике.
        } На туза ничего не кладут, и внутри одного столбца карты не перекладывают. Отменять ходы можно сколько угодно.
guide-spaces = Пустые столбцы
    .text =
        { $space ->
            [any-card] В пустой столбец можно переложить любую открытую карту со всем, что на ней лежит, даже если сама она уже лежит на подходящей карте. По нажатию карта идёт на ближайшую старшую, а если нельзя — в пустой столбец. Чтобы выбрать место, перетащите её.
           *[king] В пустой столбец можно переложить только короля — со всем, что на нём лежит.
        }
guide-reserve = Резерв
    .text =
        { $reserve ->
            [face-up] Он лежит открытым. Его карты берут по одной, в любой момент, если для них есть место. Класть на них ничего нельзя.
           *[dealt] Его сдают один раз, в любой момент: по одной карте в первые три столбца. За настоящим столом резерв обратно не берут, но здесь это позволяет кнопка «Отменить».
        }
guide-winnable = Зная каждую карту, в варианте «{ $rules }» можно выиграть { $percent }% всех раскладов. Кнопка «{ new-deal }» выбирает расклад, который можно выиграть, если вы не изменили это в разделе «{ settings }».
guide-method =
    { $reserve ->
        [face-up] Рассмотрите все возможные ходы.
       *[dealt] Рассмотрите все возможные ходы, включая сдачу резерва.
    } Оставьте те, что лучше всего отвечают первой привычке. Из них оставьте те, что лучше всего отвечают второй, и так далее. Затем сделайте любой из оставшихся ходов.
    .try = Попробовать
    .wins = В варианте «{ $rules }» ходы наугад выигрывают { $random }% всех раскладов, этот метод — { $method }%, а наша лучшая программа, не подглядывая, — { $best }%.
guide-chain = Комбинации
    .text = Ход может освободить карту, на которую можно переложить другую. Второй ход может подготовить третий, и так далее. Такие ходы образуют комбинацию. Если в конце её открывается карта, мы говорим, что первый ход «ведёт» к открытию карты. Здесь три обведённые карты можно переложить одну за другой.
guide-cousins = Между «Пауком» и «Юконом»
    .text = В «Скорпионе» собирают цепочки, как в «Пауке», а переносить можно любую карту со всем, что на ней лежит, как в «Юконе».
    .rates = Сложность «Паука» зависит от числа мастей. Обычно называют такую долю побед (сами мы её не измеряли): около 33% в «Пауке» с одной мастью, 5% — с четырьмя и 25% в «Юконе».
cousins-game = Пасьянс
    .scorpion = Скорпион
    .spider = Паук
    .yukon = Юкон
cousins-decks = Колоды
    .scorpion = одна
    .spider = две
    .yukon = одна
cousins-columns = Столбцы
    .scorpion = семь
    .spider = десять
    .yukon = семь
cousins-builds = Кладут
    .scorpion = в масть
    .spider = на любую масть
    .yukon = чередуя цвета
cousins-moves = Переносят
    .scorpion = любую открытую карту со всем, что на ней
    .spider = только карты одной масти по порядку
    .yukon = любую открытую карту со всем, что на ней
cousins-won = Победа
    .scorpion = четыре цепочки в масть
    .spider = восемь цепочек в масть
    .yukon = четыре стопки от туза до короля
