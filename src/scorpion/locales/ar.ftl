### Arabic (Modern Standard). Machine-made, and not yet checked by native speakers.
### en.ftl has the comments for translators.
###
### Terms:
###   Scorpion solitaire: سوليتير العقرب
###   card: ورقة
###   suit: نوع
###   clubs, diamonds, hearts, spades: السباتي، الديناري، القلوب، البستوني
###   Ace, Jack, Queen, King: آس، ولد، ملكة، ملك
###   column, empty column: عمود، عمود فارغ
###   reserve: المخزون
###   run: تسلسل
###   streak: سلسلة
###   a deal, to deal: توزيعة، توزيع
###   one game, a move: جولة، حركة
###   face up, face down: مكشوفة، مقلوبة
###   undo, redo, hint: تراجع، إعادة، تلميح
###   coach: المدرّب
###   habit, the method: عادة، المنهج
###   chain: سلسلة حركات
###   rating: التقييم
###
### The player has no gender: there are verbal nouns instead of imperatives, and "you" only in forms
### that are spelt alike for both. A card's sign is feminine, as the word for a card is.
###
### This file holds invisible direction marks. They are not escapes, which Fluent would isolate.
###   U+2066 and U+2069 stand around Latin text, such as Ctrl+Y, to keep its order.
###   U+200F begins a value with no Arabic letter of its own, which would run left to right when quoted.
###   card-name has U+2067 and U+2069 instead, because Find a card ignores those, but not U+200F.

language-name = العربية
language-direction = rtl


## Cards, lists and games

card = { CARD($card) }
card-name = ⁧{ rank-name } { suit-name }⁩
rank-name =
    { $rank ->
        [A] آس
        [T] 10
        [J] ولد
        [Q] ملكة
        [K] ملك
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] السباتي
        [D] الديناري
        [H] القلوب
       *[S] البستوني
    }
    .one =
        { $suit ->
            [C] سباتي
            [D] ديناري
            [H] قلب
           *[S] بستوني
        }
both = { $first } و{ $second }
either = { $first } أو { $second }
move-count =
    { $moves ->
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
       *[other] { $moves } حركة
    }
card-count =
    { $cards ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
       *[other] { $cards } ورقة
    }
grade-name =
    { $grade ->
        [easy] سهل
        [medium] متوسط
        [expert] خبير
       *[hard] صعب
    }
game-name =
    { $kind ->
        [daily] توزيعة يوم { $day }
        [position] وضعيتك
       *[deal] التوزيعة { $deal }
    }
    .inline =
        { $kind ->
            [daily] توزيعة يوم { $day }
            [position] وضعيتك
           *[deal] التوزيعة { $deal }
        }
    .graded = ‏{ game-name } · { grade-name }
move-name =
    { $way ->
        [reserve] توزيع المخزون
        [column] { CARD($card) } إلى العمود { $column }
       *[card] { CARD($card) }
    }
    .button =
        { $way ->
            [reserve] المخزون
           *[other] { move-name }
        }
    .order =
        { $way ->
            [reserve] توزيع المخزون
            [column] نقل { CARD($card) } إلى العمود { $column }
           *[card] وضع { CARD($card) } على { CARD($target) }
        }
card-in-column =
    { $column ->
        [0] { $face } (في المخزون)
       *[other] { $face } (العمود { $column })
    }
    .nth =
        { $nth ->
            [0] { $face } (المقلوبة في العمود { $column })
            [1] { $face } (الأولى في العمود { $column })
            [2] { $face } (الثانية في العمود { $column })
            [3] { $face } (الثالثة في العمود { $column })
           *[4] { $face } (الرابعة في العمود { $column })
        }


## The rule sets

rules-open = الكل مكشوف
    .summary = كل أوراق الأعمدة مكشوفة، فيمكنك التخطيط لكل خطوة.
    .layout = { layout-seven-columns }
rules-classic = الكلاسيكية
    .summary = تبدأ باثنتي عشرة ورقة مقلوبة. وهي أصعب، وتحتاج إلى شيء من الحظ.
    .layout = { layout-seven-columns } أعمق ثلاث أوراق في كل من الأعمدة من 1 إلى 4 مقلوبة، وتنكشف كل منها حين لا يبقى فوقها شيء.
rules-scorpion-ii = العقرب 2
    .summary = مثل الكلاسيكية، لكن بتسع أوراق مقلوبة فقط.
    .layout = { layout-seven-columns } أعمق ثلاث أوراق في كل من الأعمدة من 1 إلى 3 مقلوبة، وتنكشف كل منها حين لا يبقى فوقها شيء.
rules-wasp = الدبور
    .summary = مثل الكلاسيكية، لكن العمود الفارغ يقبل أي ورقة.
    .layout = { rules-classic.layout }
rules-three-blind-mice = الفئران الثلاثة
    .summary = عشرة أعمدة قصيرة، وتسع أوراق مقلوبة، وورقتان إضافيتان يمكنك لعبهما في أي وقت.
    .layout = تُوزَّع رزمة واحدة على عشرة أعمدة، في كل منها خمس أوراق، والورقتان الباقيتان هما المخزون. أعمق ثلاث أوراق في كل من الأعمدة من 8 إلى 10 مقلوبة، وتنكشف كل منها حين لا يبقى فوقها شيء.
layout-seven-columns = تُوزَّع رزمة واحدة على سبعة أعمدة، في كل منها سبع أوراق، والأوراق الثلاث الباقية هي المخزون.
rules-one-suit = نوع واحد
    .summary = مثل الكلاسيكية، لكن كل الأوراق من البستوني.
    .layout = كل الأوراق من البستوني، ولكل ورقة أربع نسخ. { layout-of-several-targets }
rules-two-suits = نوعان
    .summary = مثل الكلاسيكية، لكن بالبستوني والقلوب فقط.
    .layout = كل الأوراق من البستوني أو القلوب، ولكل ورقة نسختان. { layout-of-several-targets }
rules-scorpion-tail = ذيل العقرب
    .summary = مثل الكلاسيكية، لكن الأحمر يوضع على الأسود، والأسود على الأحمر.
    .layout = { rules-classic.layout }
layout-of-several-targets = تُوزَّع الأوراق، وعددها 52، على سبعة أعمدة، في كل منها سبع أوراق، والثلاث الباقية هي المخزون. أعمق ثلاث أوراق في كل من الأعمدة من 1 إلى 4 مقلوبة، وتنكشف كل منها حين لا يبقى فوقها شيء.


## The page

site-name = العقرب
site-title = سوليتير العقرب
site-description = { $title }: لعبة مجانية هادئة، تعمل حتى دون إنترنت.
needs-script = تحتاج لعبة { $name } إلى ⁦JavaScript⁩.
not-started = لم تبدأ اللعبة. فهي تحتاج إلى اتصال بالإنترنت في الزيارة الأولى، وإلى متصفح من عام 2022 أو أحدث.
new-version = يتوفر إصدار جديد.
reload = تحديث
not-saving = هذا المتصفح لا يحفظ جولتك، وستضيع عند تحديث الصفحة.


## Common buttons

back = رجوع
close = إغلاق
copy = نسخ
dismiss = تجاهل
play = لعب
resume = متابعة
reopen = فتح
share = مشاركة
try-again = محاولة أخرى
why = لماذا؟
back-to-game = العودة إلى جولتي


## Toolbar, counters and menu

toolbar = اللعبة
undo = تراجع
    .nothing = لا توجد حركة للتراجع عنها.
redo = إعادة
    .nothing = لا توجد حركة لإعادتها.
restart = من البداية
    .nothing = الجولة في بدايتها بالفعل.
hint = تلميح
new-deal = توزيع جديد
    .in-lesson = هذا سينهي الدرس. يمكنك الخروج منه بزر «تخطي».
menu = القائمة
score-runs = التسلسلات
score-progress = التقدم
    .value = الأوراق المرتبة: { $cards } من 52
score-moves = الحركات
score-time = الوقت
pause = إيقاف مؤقت
    .title = اللعب متوقف
    .text = توقف عدّاد الوقت.
finish = إكمال
    .offer = صار الفوز مضمونًا.
no-moves = لم تبقَ حركات
    .slides = لم تبقَ حركات مفيدة
only-slides = الحركات الباقية تنقل الأوراق من مكان إلى آخر فقط، بلا فائدة.
no-move-is-left = لم تبقَ أي حركة.


## The board

board = طاولة اللعب
    .keys = الأسهم للتنقل بين الأوراق، ومفتاح ⁦Enter⁩ لنقل ورقة، وعلامة الاستفهام لعرض المفاتيح.
board-fold = من { NAME($first) } نزولًا إلى { NAME($last) }، أوراق مطوية
board-column =
    { $cards ->
        [0] العمود { $column }، فارغ
       *[other]
            { $faceDown ->
                [0] العمود { $column }، { card-count }
               *[other] العمود { $column }، { card-count }، المقلوب منها { $faceDown }
            }
    }
    .choice = العمود { $column }
board-reserve = توزيع المخزون
    .shown = توزيع المخزون: { $names }
    .spare = المخزون، { card-count }
    .spent = المخزون فارغ
can-take = يمكن وضع { CARD($follower) } عليها.
which-column = إلى أي عمود تُنقل { CARD($card) }؟
    .before-reserve = { which-column } سينزل المخزون على الأعمدة من 1 إلى { $last }.
fan-advice = يمكنك فرد العمود الطويل بالضغط عليه مطولًا.
one-tap = نقرة واحدة تكفي: انتقلت { CARD($card) } بالفعل.
    .offer = هل الأنسب لك النقر على الورقة ثم على مكانها؟
    .accept = اللعب بنقرتين
    .where = يمكن تفعيل اللعب بنقرتين من «{ settings }».


## Why a move is refused

refusal-unseen = هذه الورقة غير مكشوفة.
refusal-placed = الورقة { CARD($card) } فوق { CARD($target) } بالفعل.
refusal-same-column = تحتاج { CARD($card) } إلى { CARD($target) }، وهي في العمود نفسه.
refusal-covered = تحتاج { CARD($card) } إلى { CARD($target) }، وهي مغطاة.
refusal-target-unseen = تحتاج { CARD($card) } إلى { CARD($target) }، وهي لم تظهر بعد.
refusal-target-spare = تحتاج { CARD($card) } إلى { CARD($target) }، وهي ما زالت في المخزون.
refusal-no-space = يحتاج الملك إلى عمود فارغ.
refusal-king-on-card = لا ينتقل الملك إلا إلى عمود فارغ.
refusal-not-king = العمود الفارغ لا يقبل إلا الملك.
refusal-on-ace = لا يوضع شيء على الآس.
refusal-wrong-suit = النوع مختلف: لا توضع { CARD($card) } إلا على { CARD($target) }.
refusal-wrong-rank = القيمة لا تناسب: لا توضع { CARD($card) } إلا على { CARD($target) }.
refusal-none-empty = لا يوجد عمود فارغ.
refusal-no-such-column = لا يوجد عمود بهذا الرقم.
refusal-slot = ينتقل التسلسل إلى خانته تلقائيًا حين يكتمل من الملك إلى الآس.
refusal-reserve-spare = كل ورقة في هذا المخزون تُنقل وحدها.
refusal-reserve-spent = المخزون فارغ.
refusal-no-target = تحتاج { CARD($card) } إلى { $targets } في آخر عمود غير عمودها.
refusal-no-other-target = الورقة { CARD($card) } مرتبة بالفعل، ولا عمود آخر ينتهي بالورقة { $targets }.
refusal-no-fit = لا توضع { CARD($card) } إلا على { $targets }.
refusal-own-column = الورقة { CARD($card) } في هذا العمود بالفعل.
refusal-names-source = في هذه اللعبة لا يُذكر في الحركة العمود الذي تغادره الورقة.


## Settings

settings = الإعدادات
    .play = اللعب
    .display = العرض
    .controls = التحكم
setting-language = اللغة
    .offline = لم تُنزَّل هذه اللغة بعد. يمكنك اختيارها مجددًا عند الاتصال بالإنترنت.
setting-deals = التوزيعات الجديدة
    .note = كل الخيارات، عدا الأخير، تعطي توزيعة يمكن الفوز بها
    .level = حسب تقييمي
    .winnable = أي مستوى
    .easy = سهل
    .medium = متوسط
    .hard = صعب
    .expert = خبير
    .any = خلط عشوائي
setting-verdicts = بيان إمكانية الفوز بعد كل حركة
setting-hints = التلميحات
    .note = التلميح الرابح يطّلع على الأوراق المقلوبة، أما النزيه فلا يرى إلا ما يظهر لك.
    .winning = رابح
    .fair = نزيه
setting-movable = تمييز الأوراق التي يمكن نقلها
setting-sound = الصوت
setting-theme = المظهر
    .system = حسب النظام
    .light = فاتح
    .dark = داكن
setting-table = الطاولة
    .desert = صحراء
    .felt = جوخ أخضر
    .sea = بحر
setting-backs = ظهر الأوراق
    .scorpion = عقرب
    .lattice = مشربية
    .compass = بوصلة
setting-counters = الوقت والعدّادات
setting-four-colour = أوراق بأربعة ألوان
    .note = إلا في «{ rules-scorpion-tail }»، حيث يوضع الأحمر على الأسود
setting-large-print = خط كبير
setting-left-handed = لليد اليسرى
setting-two-taps = النقر على الورقة ثم على مكانها
    .note = لا تنتقل ورقة قبل تحديد مكانها
setting-letter-keys = اختصارات الحروف
setting-move-buttons = أزرار الحركات
    .note = كل الحركات المسموح بها، تحت الأوراق


## Keys

keys = المفاتيح
key-arrows = الأسهم
    .use = التنقل بين الأوراق. وينقلك ⁦Home⁩ و⁦End⁩ إلى طرفي العمود.
key-enter = Enter
    .use = نقل الورقة. وعند السؤال عن العمود تكفي كتابة رقمه.
key-shift-enter = Shift+Enter
    .use = اختيار العمود بنفسك: بكتابة رقمه، أو 0 للعمود 10.
key-card = 8h
    .use = الانتقال إلى أي ورقة بكتابتها: ⁦ad⁩، ⁦10s⁩، ⁦kc⁩. الحرف C للسباتي، وD للديناري، وH للقلوب، وS للبستوني.
key-undo = Ctrl+Z
    .use = تراجع. ومع ⁦Shift⁩، أو بالضغط على ⁦Ctrl+Y⁩: إعادة.
key-escape = Esc
    .use = إلغاء أو إغلاق.
shortcut-reserve = المخزون
shortcut-read = قراءة العمود
shortcut-fan = فرد العمود
shortcut-list = هذه القائمة
go-to-column = يلزم الانتقال إلى عمود أولًا.
fan-opened = فُرد العمود.
fan-closed = طُوي العمود من جديد.
no-card-that-way = لا ورقة في هذا الاتجاه.
game-is-won = انتهت الجولة بالفوز.
nothing-moved = لم يُنقل شيء.
space-by-keys = بعد الانتقال إلى ورقة، ينقلها ⁦Shift+Enter⁩ إلى عمود فارغ.
typed-rank = { $rank } من أي نوع؟ C للسباتي، D للديناري، H للقلوب، S للبستوني.
typed-one-of = هذه رقم { $number } من { $total } بين الأوراق المتماثلة. وكتابتها مجددًا تنقلك إلى التالية.
typed-no-card = هذه ليست ورقة. تُكتب القيمة، ثم C للسباتي أو D للديناري أو H للقلوب أو S للبستوني.
typed-suit-first = تُكتب قيمة الورقة أولًا، مثل ⁦8h⁩. والمفتاح ⁦?⁩ يعرض قائمة المفاتيح.


## The board in words

legal-moves = الحركات المتاحة
    .row = الحركات
    .space = إلى العمود الفارغ { $column }
    .to-space = نقل { NAME($card) } إلى العمود { $column }
find-card = البحث عن ورقة
    .field = ورقة، مثل ⁦8h⁩ أو ملكة البستوني
    .columns = الأعمدة
where-collected = خرجت { CARD($card) } مع تسلسلها.
where-absent = لا توجد { CARD($card) } في هذه اللعبة.
where-unseen = لم تظهر { CARD($card) } بعد.
where-reserve = الورقة { CARD($card) } في المخزون.
where-column =
    { $cards ->
        [0] الورقة { CARD($card) } في آخر العمود { $column }.
       *[other] الورقة { CARD($card) } في العمود { $column }، وفوقها { card-count }.
    }
it-can-move = يمكن نقلها.
read-reserve = المخزون: { $contents }.
read-column = العمود { $column }: { $contents }.
    .empty = العمود { $column }: فارغ.
    .face-down =
        { $cards ->
            [one] ورقة مقلوبة
            [two] ورقتان مقلوبتان
            [few] { $cards } أوراق مقلوبة
           *[other] { $cards } ورقة مقلوبة
        }
    .sequence = من { CARD($first) } نزولًا إلى { CARD($last) }


## Screen reader

said-opened = { game-name }، القواعد: { $rules }.
said-resumed = متابعة { game-name }، القواعد: { $rules }.
said-aside = وُضعت جولتك جانبًا.
said-back = عدت إلى جولتك.
said-caught-up = حُدّثت الجولة بما جرى في علامة تبويب أخرى.
said-returned = عدت إلى حيث كنت قبل إرجاع اللعب.
said-jumped = انتقلت إلى حركة أخرى من هذه الجولة.
said-finished = لُعبت الجولة حتى نهايتها.
said-restarted = عدت إلى البداية.
said-undone = تم التراجع. عادت ورقة { NAME($card) } إلى العمود { $column }.
    .spare = تم التراجع. عادت ورقة { NAME($card) } إلى المخزون.
    .reserve = تم التراجع. عاد المخزون إلى مكانه.
    .restart = تم التراجع عن العودة إلى البداية.
said-dealt = وُزّعت أوراق { $names } على الأعمدة من 1 إلى { $last }.
said-onto =
    { $cards ->
        [0] وُضعت ورقة { NAME($card) } على { NAME($target) } في العمود { $column }.
       *[other] وُضعت ورقة { NAME($card) }، ومعها { card-count }، على { NAME($target) } في العمود { $column }.
    }
said-to-space =
    { $cards ->
        [0] نُقلت ورقة { NAME($card) } إلى العمود { $column }.
       *[other] نُقلت ورقة { NAME($card) }، ومعها { card-count }، إلى العمود { $column }.
    }
said-column-ends = ينتهي العمود { $column } بورقة { NAME($card) }.
said-column-empty = العمود { $column } فارغ.
said-reserve-holds = في المخزون { $names }.
said-turned-up = انكشفت ورقة { NAME($card) }.
said-collected = اكتمل تسلسل { suit-name }، وهو رقم { $run } من 4.
    .any = اكتمل التسلسل { $run } من 4.
said-won = لقد فزت!


## Deals

choose-deal = اختيار أو مشاركة
    .field = رقم التوزيعة
    .problem = لا توجد توزيعة كهذه: { deal-number-rule }.
deal-number-rule = رقم التوزيعة عدد صحيح من 1 فصاعدًا، لا يزيد على 20 خانة
deal-is-winnable = يمكن الفوز بهذه التوزيعة. المستوى: { grade-name }.
    .daily = يمكن الفوز بتوزيعة يوم { $day }. المستوى: { grade-name }.
level-moved =
    { $direction ->
        [up] ستصبح توزيعاتك أصعب. المستوى الآن: { grade-name }.
       *[down] ستصبح توزيعاتك أسهل. المستوى الآن: { grade-name }.
    }
no-list-of-deals = تعذّر تحميل قائمة التوزيعات القابلة للفوز، فاختيرت هذه التوزيعة عشوائيًا.
    .daily = تعذّر تحميل قائمة التوزيعات القابلة للفوز، فلا تتوفر توزيعة اليوم.
picker = اختيار لعبة
    .levels = العقرب، بنوع واحد أو نوعين أو أربعة
    .relatives = ألعاب شبيهة
    .button = القواعد: { $rules }
    .chosen = ‏{ $rules }: { $summary }
    .percent = { $percent }%
    .description = { $summary } يمكن الفوز في { $percent }% من توزيعاتها.
    .note = كل رقم هو نسبة التوزيعات التي يفوز بها لاعب لا يخطئ ويعرف كل الأوراق. ويختار زر «توزيع جديد» توزيعة يمكن الفوز بها، إلا إذا غيّرت ذلك في «الإعدادات».
picker-share = قابلة للفوز
daily = اليومية
    .entry = التوزيعة اليومية
    .play = لعب توزيعة اليوم
    .won = فزت بتوزيعة اليوم
    .waiting = توزيعة اليوم بانتظارك
calendar =
    .earlier = الشهر السابق
    .later = الشهر التالي
    .won = { $day }، فوز
    .won-late = { $day }، فوز متأخر
    .streak = { $rules } · السلسلة اليومية { $now }، والأفضل { $best }
    .trophy = فزت بكل التوزيعات اليومية في هذا الشهر.
    .key = ★ فوز في يومه · ☆ فوز متأخر، لا يُحسب في السلسلة


## Saved games

games = الجولات
    .saved = المحفوظة
    .none = لا جولات بعد. تُحفظ الجولة منذ حركتها الأولى.
    .damaged = هذه الجولة تالفة، ولا يمكن فتحها.
    .on-table = على الطاولة
    .delete = حذف
    .deleted = حُذفت { game-name }.
    .restore = استعادة
    .share = مشاركة { game-name.inline }
    .back = العودة إلى الجولات
    .more = عرض جولات أقدم
    .fork = تفرّعت من نسخة أخرى من هذه الجولة عند الحركة { $number } ({ move-name })، بتاريخ { $time }.
    .fork-ahead = استمرت من هنا نسخة أخرى من هذه الجولة، بتاريخ { $time }.
game-state =
    { $state ->
        [won] فوز
        [stuck] طريق مسدود
        [unwinnable] غير قابلة للفوز
        [in-play] قيد اللعب
       *[unfinished] لم تكتمل
    }
    .looked-at = { game-state }، اطّلاع فقط
offer-to-resume = جولة لم تكتمل: { game-name.inline }، { $rules }، { move-count }
own-game = لصق أو ملف
    .field = هنا يمكنك لصق وضعية أو سجلّ أو رابط أو رقم توزيعة
    .play = بدء اللعب
    .file = فتح ملف
    .problem = تعذّر الفتح: { $cause }
    .without-server = { $cause } من دون خادم، لا تقرأ هذه الصفحة إلا سجلًّا أو وضعية بالصيغة التي تحفظ بها، أو رابطًا، أو رقم توزيعة.
save-as-file = حفظ هذه الجولة في ملف
download-blocked = إن لم يُحفظ أي ملف، فالتنزيل محظور هنا. يمكنك نسخ هذا النص إلى { $file }.
copy-deal-link = نسخ رابط هذه التوزيعة
copy-game-link = نسخ رابط الجولة حتى الآن
copy-link = الرابط
    .done = نُسخ الرابط.
    .blocked = النسخ التلقائي محظور هنا. الرابط محدد، ويمكنك نسخه بنفسك.
copy-text = النص
    .done = نُسخ النص.
    .blocked = النسخ التلقائي محظور هنا. النص محدد، ويمكنك نسخه بنفسك.
bad-link = هذا الرابط لا يعمل: { $cause }
    .saved = { bad-link } إليك جولتك المحفوظة.
    .fresh = { bad-link } إليك توزيعة جديدة.


## Why a link, a record or a file cannot be read

problem-other = ‏{ $text }.
problem-file-unreadable = تعذّرت قراءة الملف.
problem-game-too-large = الحجم أكبر من 1 ميغابايت.
problem-deal-number = { deal-number-rule }، وليس «{ $text }».
problem-rules = يجب أن تكون القواعد { $names }.
problem-link-rules = القواعد هي { $names }، وليست «{ $text }».
problem-link-fragment = جزء من الجولة يقع بعد العلامة ⁦#⁩، في «{ $text }».
problem-link-twice = ورد فيه ⁦{ $field }=⁩ مرتين: «{ $text }» و«{ $other }».
problem-link-only-moves = فيه حركات دون رقم توزيعة.
problem-link-other-text = في الرابط نص زائد.
problem-link-no-deal = لا يحتوي الرابط على ⁦?deal=⁩.
problem-too-many-moves = عدد الحركات يزيد على { $most }.
problem-no-move = الحركة { $number }، «{ $text }»، ليست حركة مفهومة.
problem-illegal-move = الحركة { $number }، { $move }، غير مسموح بها.
    .because = ‏{ problem-illegal-move } { $reason }
problem-no-start = ليس للجولة رقم توزيعة صالح ولا وضعية صالحة.
problem-history = سجلّ حركات الجولة تالف.
problem-line = السطر { $number }، «{ $text }»، غير مفهوم.
problem-version = إصدار السجلّ «{ $text }»، وليس 1.
problem-deal-and-position = يبدأ السجلّ من توزيعة أو من وضعية، لا من كلتيهما.
problem-columns = يحتاج السجلّ إلى سطر ⁦deal:⁩، أو إلى الأعمدة من ⁦1:⁩ إلى ⁦{ $columns }:⁩.
problem-no-face-down = لا أوراق مقلوبة في قواعد «{ $rules }».
problem-reserve-face-up = المخزون مكشوف في قواعد «{ $rules }».
problem-card-twice = الورقة { CARD($card) } واردة مرتين.
problem-card-missing = الورقة { CARD($card) } ناقصة.
problem-reserve-size =
    { $reserve ->
        [dealt] يجب أن يكون عدد أوراق المخزون { $size }، أو أن يكون فارغًا.
       *[face-up] يجب ألا يزيد عدد أوراق المخزون على { $size }.
    }
problem-no-card = «{ $text }» ليست ورقة.
problem-down-on-up = الورقة المقلوبة { $code } موضوعة على ورقة مكشوفة.
problem-puzzle-number = أرقام الألغاز من 1 إلى { $last }، وليس منها «{ $text }».
problem-puzzle-coach = تحتاج الألغاز إلى المدرّب، وهو لا يعمل هنا.
problem-file-too-large = حجم الملف أكبر من 10 ميغابايت.
problem-file-cut-short = الملف ناقص أو تالف.
problem-file-foreign = لا يحتوي الملف على إحصاءات لعبة العقرب.
problem-file-no-version = ليس للملف رقم إصدار صالح.
problem-file-newer = إصدار الملف { $version }، وهو من نسخة أحدث من لعبة العقرب.
problem-file-no-list =
    { $kind ->
        [result] ليس في الملف قائمة بالنتائج.
        [game] ليس في الملف قائمة بالجولات المحفوظة.
        [puzzle] ليس في الملف قائمة بالألغاز.
       *[mistake] ليس في الملف قائمة بالأخطاء.
    }
problem-file-result = ليس في النتيجة { $number } قيمة صالحة للحقل «{ $field }».
problem-file-resets = قائمة مرات التصفير في الملف تالفة.
problem-file-damaged =
    { $kind ->
        [game] الجولة المحفوظة { $number } تالفة.
        [puzzle] اللغز { $number } تالف.
       *[mistake] بيانات الخطأ { $number } تالفة.
    }
problem-storage-full = مساحة التخزين في هذا المتصفح ممتلئة أو محظورة.
problem-several-moves = الحركة { $number }، { $move }، تحتمل أكثر من معنى. يلزم كتابة { $moves }.
problem-card-too-often =
    { $copies ->
        [one] الورقة { CARD($card) } واردة أكثر من مرة.
        [two] الورقة { CARD($card) } واردة أكثر من مرتين.
        [few] الورقة { CARD($card) } واردة أكثر من { $copies } مرات.
       *[other] الورقة { CARD($card) } واردة أكثر من { $copies } مرة.
    }
problem-card-foreign = لا توجد { CARD($card) } في هذه اللعبة.


## A win

win = لقد فزت
    .another = جولة أخرى
    .late = فوز متأخر، فلا يُحسب في السلسلة اليومية.
    .records = رقم قياسي جديد: { $records }
    .theirs = انتهت هذه الجولة بالفوز
record-name =
    { $record ->
        [time] الوقت
        [moves] الحركات
       *[streak] سلسلة الفوز
    }
streak = سلسلة الفوز
    .shared = سلسلة الفوز: { $length }.
daily-streak = سلسلة يومية
    .shared = السلسلة اليومية: { $length }.
share-win = مشاركة فوزك
    .helped =
        { $moves ->
            [one] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في حركة واحدة، بزمن { $time }، مع مساعدة.
            [two] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في حركتين، بزمن { $time }، مع مساعدة.
            [few] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في { $moves } حركات، بزمن { $time }، مع مساعدة.
           *[other] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في { $moves } حركة، بزمن { $time }، مع مساعدة.
        }
    .shown =
        { $moves ->
            [one] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في حركة واحدة، بزمن { $time }، بمساعدة «أرني الحل».
            [two] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في حركتين، بزمن { $time }، بمساعدة «أرني الحل».
            [few] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في { $moves } حركات، بزمن { $time }، بمساعدة «أرني الحل».
           *[other] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في { $moves } حركة، بزمن { $time }، بمساعدة «أرني الحل».
        }
    .late = فوز متأخر.
    .unhelped =
        { $moves ->
            [one] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في حركة واحدة، بزمن { $time }، دون مساعدة.
            [two] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في حركتين، بزمن { $time }، دون مساعدة.
            [few] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في { $moves } حركات، بزمن { $time }، دون مساعدة.
           *[other] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في { $moves } حركة، بزمن { $time }، دون مساعدة.
        }
    .skill = المهارة { $percent }%. هل يمكنك التفوق عليّ؟
rival =
    { $moves ->
        [one] نتيجة صديقك في هذه التوزيعة: فوز في حركة واحدة، بزمن { $time }.
        [two] نتيجة صديقك في هذه التوزيعة: فوز في حركتين، بزمن { $time }.
        [few] نتيجة صديقك في هذه التوزيعة: فوز في { $moves } حركات، بزمن { $time }.
       *[other] نتيجة صديقك في هذه التوزيعة: فوز في { $moves } حركة، بزمن { $time }.
    }
    .skill = وبلغت المهارة { $percent }%.
    .help =
        { $help ->
            [none] وكان ذلك دون مساعدة.
            [shown] وكان ذلك بمساعدة «أرني الحل».
           *[some] وكان ذلك ببعض المساعدة.
        }
    .unreadable = النتيجة في هذا الرابط تالفة، فإليك التوزيعة وحدها.
versus = النتيجة
    .you = أنت
    .friend = صديقك
    .help = المساعدة
    .helped =
        { $help ->
            [none] لا شيء
            [shown] أرني الحل
           *[some] بعض المساعدة
        }


## Statistics

statistics = الإحصاءات
    .none = لا جولات بعد. تكفي حركة واحدة للبدء.
    .played = الجولات
    .in-play = { $games } قيد اللعب
    .won = الفوز
    .percent = { $percent }%
    .best = الأفضل { $best }
    .records = الأرقام القياسية
    .unassisted = دون مساعدة
    .assisted = مع مساعدة
    .wins = مرات الفوز
    .best-time = أفضل وقت
    .fewest-moves = أقل حركات
    .recent = أحدث الجولات
    .help = بمساعدة { $kinds }
    .replay = لعب مجددًا
    .action = ‏{ $action }: { game-name }
    .note = تُحسب الجولة خسارة بعد تركها، إلا إذا عُرف أن الفوز بتوزيعتها مستحيل.
    .not-saving = هذا المتصفح لا يحفظ النتائج. يمكنك تصديرها للاحتفاظ بها.
rating = التقييم { $rating }
    .meaning = يتغير تقييمك بقراراتك لا بالحظ. تُقيَّم الجولة بعد انتهائها، ولا تُحسب منها إلا الحركات التي سبقت أول تراجع أو مساعدة.
    .chart = تقييمك بعد أحدث جولاتك، بدءًا بالأقدم: { $ratings }.
    .random = اللعب العشوائي { $rating }
    .method = المنهج { $rating }
    .best = أفضل لاعب آلي { $rating }
    .habit = العادة التي كلّفك إهمالها أكثر من غيرها مؤخرًا: «{ $habit }».
    .practise = ألغاز للتدرب
help-name =
    { $help ->
        [undo] التراجع
        [restart] العودة إلى البداية
        [hint] التلميح
        [verdict] المدرّب
        [solution] «أرني الحل»
        [link] حركات من رابط
       *[other] { $help }
    }
reset = تصفير الإحصاءات
    .since = محسوبة منذ التصفير بتاريخ { $day }.
    .undo = التراجع عن التصفير
    .done = يبدأ العدّ من جديد في «{ $rules }». تبقى نجومك اليومية.
    .undone = عادت الجولات السابقة في «{ $rules }» إلى الإحصاءات.
export = تصدير
import = استيراد
    .done = تم استيراد { $things }.
    .nothing-new = لا جديد في هذا الملف.
    .problem = لم يُستورد شيء: { $cause }
    .games =
        { $count ->
            [one] جولة واحدة
            [two] جولتين
            [few] { $count } جولات
           *[other] { $count } جولة
        }
    .learning =
        { $count ->
            [one] لغز أو خطأ واحد
            [two] اثنين من الألغاز والأخطاء
           *[other] { $count } من الألغاز والأخطاء
        }
    .cleared = الجولات المستبعدة من الإحصاءات بسبب التصفير: { $count }.
learning = التعلّم
    .solved = ألغاز محلولة
    .first-go = من أول مرة
    .mistakes = أخطاؤك
    .note = حين يتبيّن لك أن الجولة خاسرة، يعود إليك أسوأ أخطائك فيها على شكل لغز.


## The coach: hints

hint-sentence = ‏{ $hint }.
hint-peeked = { $hint }. استند هذا التلميح إلى ورقة مخفية
hint-move =
    { $way ->
        [reserve] توزيع المخزون
        [column] نقل { CARD($card) } إلى العمود { $column }
       *[card] وضع { CARD($card) } على { CARD($target) }
    }
hint-shifts = { hint-move } يغيّر موضع نزول المخزون
hint-finishes = { hint-move } يُكمل تسلسل { $suits }
hint-uses-spare = { hint-move } يستخدم ورقة إضافية
hint-empties = { hint-move } يُفرغ العمود { $source }
hint-turns-up = { hint-move } يكشف ورقة مقلوبة
hint-frees = { hint-move } يحرّر { CARD($first) } لتوضع عليها { CARD($second) }
hint-uncovers = { hint-move } يحرّر { CARD($first) }
hint-leads-to-turn-up = { hint-frees }، وهذا يمهّد لكشف ورقة مقلوبة
hint-leads-to-empty = { hint-frees }، وهذا يمهّد لإفراغ عمود
hint-readies = { hint-move } يترك ورقة آس أو عمودًا فارغًا لينزل المخزون هناك
hint-unburies = { hint-move } يُخرج { CARD($first) } من تحت { CARD($second) }، وهي ورقة تحتاج إليها
hint-habit = { $hint }. العادة: «{ $habit }»
hint-simple = ‏{ move-name.order }.
    .because = { hint-simple } هذا تلميح بسيط: { $excuse }
hint-finishes-run = { hint-move } يُكمل تسلسلًا
hint-slides = { hint-move } يمهّد لحركة لاحقة


## The coach: verdicts

thinking = جارٍ التفكير…
no-answer = لا جواب: { $excuse }
no-verdict = تعذّر الحكم: { $excuse }
excuse-turned-off = المدرّب معطَّل هنا.
excuse-no-workers = تقنية ⁦Web Workers⁩ غير مسموح بها هنا.
excuse-no-webassembly = تقنية ⁦WebAssembly⁩ غير مسموح بها هنا.
excuse-not-loaded = تعذّر تحميل المدرّب.
excuse-not-started = تعذّر تشغيل المدرّب.
excuse-broke-down = توقف المدرّب بسبب عطل.
excuse-too-long = استغرق المدرّب وقتًا أطول من اللازم.
excuse-wrong-line = وجد المدرّب طريقًا لا يؤدي إلى الفوز.
can-i-win = هل ما زال الفوز ممكنًا؟
    .short = هل من أمل؟
    .aside = يمكنك طرح هذا السؤال بعد العودة إلى جولتك.
verdict-winnable = نعم، ما زال الفوز بهذه الجولة ممكنًا.
verdict-unwinnable = لا، لا يمكن الفوز بهذه الجولة.
verdict-never-winnable = لا، لا يمكن الفوز بهذه الجولة، ولم يكن ذلك ممكنًا منذ البداية.
verdict-undecided = لم يُحسم الأمر: نفد وقت المدرّب قبل أن يعرف الجواب.
verdict-lost-by = لا. { $finding }
verdict-lost-as-dealt = لم يكن الفوز ممكنًا منذ البداية.
unseen-reason = السبب يتعلق بأوراق لم تظهر لك بعد.
    .reveal = كشفها
rewind = إرجاع اللعب
    .done = عدت إلى ما قبل الحركة { $number }، حيث الفوز ممكن. وزر «إعادة» يتقدم بك من جديد.
    .needless = لا داعي: ما زال الفوز بهذه الجولة ممكنًا.
    .undecided = لم يجد المدرّب وضعية سابقة يمكن الفوز منها.
show-me = أرني الحل
    .step = خطوة
    .unwinnable = لا يمكن الفوز بهذه الجولة من هنا.
    .undecided = نفد وقت المدرّب قبل أن يجد طريقًا إلى الفوز.
move-of = الحركة { $number } من { $total }


## The coach: a knot

knot = عرض الأوراق العالقة
    .step-through = خطوة بخطوة
    .page = { $first } إلى { $last } من أصل { $total }:
    .next = التالي
    .done = تم
    .clause = { $clause }؛
    .last-clause = ‏{ $clause }.
    .no-space =
        { $cards ->
            [one] يستحيل إفراغ أي عمود: هناك ورقة واحدة عالقة.
            [two] يستحيل إفراغ أي عمود: هناك ورقتان تنتظر كل منهما الأخرى.
            [few] يستحيل إفراغ أي عمود: هناك { $cards } أوراق ينتظر بعضها بعضًا.
           *[other] يستحيل إفراغ أي عمود: هناك { $cards } ورقة ينتظر بعضها بعضًا.
        }
    .king = يستحيل إفراغ أي عمود، فلا سبيل إلى نقل { CARD($card) }.
    .ring =
        { $cards ->
            [one] هناك ورقة واحدة عالقة، لا يمكن نقلها.
            [two] هناك ورقتان تنتظر كل منهما الأخرى، فلا يمكن البدء بأي منهما.
            [few] هناك { $cards } أوراق ينتظر بعضها بعضًا، فلا يمكن البدء بأي منها.
           *[other] هناك { $cards } ورقة ينتظر بعضها بعضًا، فلا يمكن البدء بأي منها.
        }
link-on-target = تحتاج { CARD($card) } إلى { CARD($other) }، وهي مقلوبة تحتها فلن تنكشف أبدًا
link-buried = تحتاج { CARD($card) } إلى { CARD($other) }، وهي تحت { $rest }
link-face-down = الورقة { CARD($card) } مقلوبة تحت { CARD($other) }
link-rides = تحتاج { CARD($card) } إلى { CARD($other) }، وهي باقية فوقها حتى تُنقل { $rest }
link-king = تحتاج { CARD($card) } إلى عمود فارغ أو تسلسل مكتمل، وهذه الأوراق تمنع الأمرين
link-in-reserve = تحتاج { CARD($card) } إلى { CARD($other) }، وهي ما زالت في المخزون
link-no-space = يستحيل إفراغ أي عمود
link-unreachable = لن تصل { CARD($card) } إلى { CARD($other) } أبدًا، كيفما استُخدمت الأعمدة الفارغة
link-none-first =
    { $count ->
        [one] لن تتحرك { $cards } أبدًا، لأنها تسدّ كل مكان يمكن نقلها إليه
        [two] هاتان الورقتان تنتظر كل منهما الأخرى، فلا يمكن البدء بأي منهما: { $cards }
       *[other] هذه الأوراق ينتظر بعضها بعضًا، فلا يمكن البدء بأي منها: { $cards }
    }
link-none-last =
    { $count ->
        [one] تقع { $cards } على ورقة لم يبقَ غيرها ليوضع عليها
        [two] آخر ما يُنقل من هاتين الورقتين يترك خلفه ورقة لم يبقَ ما يوضع عليها: { $cards }
       *[other] آخر ما يُنقل من هذه الأوراق يترك خلفه ورقة لم يبقَ ما يوضع عليها: { $cards }
    }
link-cards = { $first } و{ $second }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] انتهت الجولة بالفوز بالفعل
        [one] تكفي حركة واحدة للفوز
        [two] تكفي حركتان للفوز
        [few] تكفي { $moves } حركات للفوز
       *[other] تكفي { $moves } حركة للفوز
    }
reason-searched = فُحصت كل الطرق، ولا يؤدي أي منها إلى الفوز
reason-budget = بلغ البحث حدّه الأقصى من العُقد، وهو { $nodes }
reason-cancelled = أُلغي البحث


## The coach: why a move lost

cause-none = لا يوجد سبب بسيط: جُرّبت كل طرق المتابعة، وكلها تنتهي بالخسارة.
cause-gave-space =
    { $played ->
        [no] كانت هذه الحركة ستعطي العمود الفارغ للورقة { CARD($other) }.
       *[yes] أعطت هذه الحركة العمود الفارغ للورقة { CARD($other) }.
    }
cause-needed-space = وكانت { CARD($card) } تحتاج إليه أولًا.
cause-topped =
    { $played ->
        [no] كانت هذه الحركة ستحبس { CARD($card) } تحت { CARD($other) }، وهي الورقة التي تحتاج إليها.
       *[yes] حبست هذه الحركة { CARD($card) } تحت { CARD($other) }، وهي الورقة التي تحتاج إليها.
    }
cause-topped-later = كانت هذه الحركة ستحبس { CARD($card) } لاحقًا تحت { CARD($other) }، وهي الورقة التي تحتاج إليها.
cause-move-first = كان يجب نقل { CARD($card) } أولًا.
cause-too-soon = لم يكن وقت توزيع المخزون قد حان.
cause-reserve-fills = ما كان المخزون ليترك عمودًا فارغًا للورقة { CARD($card) }.
cause-reserve-topped =
    { $played ->
        [no] كان المخزون سيحبس { CARD($card) } تحت { CARD($other) }، وهي الورقة التي تحتاج إليها.
       *[yes] حبس المخزون { CARD($card) } تحت { CARD($other) }، وهي الورقة التي تحتاج إليها.
    }
cause-reserve-topped-later = كان المخزون سيحبس { CARD($card) } لاحقًا تحت { CARD($other) }، وهي الورقة التي تحتاج إليها.
cause-reserve-covered =
    { $played ->
        [no] كان المخزون سيضع { CARD($cover) } على { CARD($other) } التي تحتاج إليها { CARD($card) }.
       *[yes] وضع المخزون { CARD($cover) } على { CARD($other) } التي تحتاج إليها { CARD($card) }.
    }
cause-changed-landing =
    { $played ->
        [no] كانت هذه الحركة ستغيّر موضع نزول المخزون.
       *[yes] غيّرت هذه الحركة موضع نزول المخزون.
    }
cause-landing-fills = وعندها لن يترك عمودًا فارغًا للورقة { CARD($card) }.
cause-landing-tops = وعندها سيحبس { CARD($card) } تحت { CARD($other) }، وهي الورقة التي تحتاج إليها.
cause-landing-covers = وعندها سيغطي { CARD($other) } التي تحتاج إليها { CARD($card) }.
cause-gave-target =
    { $played ->
        [no] كانت هذه الحركة ستعطي المكان فوق { CARD($other) } للورقة { CARD($cover) }.
       *[yes] أعطت هذه الحركة المكان فوق { CARD($other) } للورقة { CARD($cover) }.
    }
cause-moved-too-soon =
    { $played ->
        [no] كانت هذه الحركة ستأتي قبل أوانها.
       *[yes] جاءت هذه الحركة قبل أوانها.
    }
cause-deal-first = كان يجب توزيع المخزون أولًا.


## The coach: Review

finding-won =
    { $traps ->
        [0] لقد فزت.
        [one] لقد فزت، وتجنّبت في طريقك فخًا واحدًا.
        [two] لقد فزت، وتجنّبت في طريقك فخّين.
        [few] لقد فزت، وتجنّبت في طريقك { $traps } فخاخ.
        [many] لقد فزت، وتجنّبت في طريقك { $traps } فخًا.
       *[other] لقد فزت، وتجنّبت في طريقك { $traps } فخ.
    }
finding-still-winnable = ما زال الفوز بهذه الجولة ممكنًا.
finding-never-winnable = لم يكن الفوز بهذه الجولة ممكنًا منذ البداية.
finding-undecided = لم يستطع المدرّب أن يعرف هل ما زال الفوز بهذه الجولة ممكنًا.
finding-lost-sometime = لم يعد الفوز بهذه الجولة ممكنًا، لكن المدرّب لم يعرف منذ متى.
finding-mistake =
    { $way ->
        [reserve] ضاع الفوز في الحركة { $number }، بتوزيع المخزون.
        [column] ضاع الفوز في الحركة { $number }، بنقل { CARD($card) } إلى العمود { $column }.
       *[card] ضاع الفوز في الحركة { $number }، بنقل { CARD($card) }.
    }
finding-bad-luck = بحسب ما ظهر لك، لم تكن الحركة { $number } ({ move-name }) خطأ، لكنها أضاعت الفوز بسبب الأوراق المخفية.
finding-would-keep = حركات كانت ستُبقي الفوز ممكنًا:
review = مراجعة
    .move = الحركة { $number }: { move-name }.
    .winnable = ما زال الفوز ممكنًا.
    .unwinnable = الفوز غير ممكن.
    .undecided = لم يستطع المدرّب أن يعرف هل الفوز ممكن.
    .already-lost = كان الفوز قد ضاع بالفعل، لكن ذلك لم يكن ظاهرًا لك.
    .hidden = ما المخفي؟
    .why-lost = سبب الخسارة
    .winning = حركات رابحة
    .these-keep = ما يُبقي الفوز ممكنًا: { $moves }.
    .hindsight = لا يعرف ذلك إلا من رأى الأوراق المخفية.
    .trap = كانت حركة خاطئة ستُضيع الفوز هنا: { $moves }. يمكنك تجربتها لمعرفة السبب.
    .and-more =
        { $others ->
            [one] { $moves } وحركة أخرى
            [two] { $moves } وحركتان أخريان
            [few] { $moves } و{ $others } حركات أخرى
           *[other] { $moves } و{ $others } حركة أخرى
        }
    .losing-move = الحركة الخاسرة
    .why-not = لمَ لا؟
    .next-trap = الفخ التالي
    .first-trap = الفخ الأول
    .next-mistake = الخطأ التالي
    .first-mistake = الخطأ الأول
    .settles-nothing = يمكن الرجوع عن هذه الحركة، فلا ضرر منها. لنجرّب الحركة التالية.
that-loses = هذه الحركة تُضيع الفوز.
review-keeps = نعم، هكذا يبقى الفوز ممكنًا.
    .offer = الحركات التي جرّبتها في المراجعة تُبقي الفوز ممكنًا.
    .keep = المتابعة من هنا
review-wins = لقد فزت! هذه الحركات تُكمل الجولة.
    .offer = وجدت طريقًا إلى الفوز في المراجعة. يمكنك اعتماده فوزًا مع مساعدة.
    .keep = اعتماد هذا الفوز
timeline = مسار الجولة
    .end = بعد الحركة الأخيرة
    .previous = الحركة السابقة
    .next = الحركة التالية


## The coach: skill and luck

skill = المهارة
    .percent = { $percent }%
    .figure = المهارة { $percent }%
    .meaning = المهارة هي نسبة ما حافظت عليه من فرصك. والحظ هو عدد النقاط التي ارتفعت بها فرصة فوزك أو انخفضت مع انكشاف الأوراق المخفية. ويبيّن الرسم هذه الفرصة للاعب جيد لا يختلس النظر.
luck =
    { $size ->
        [one] الحظ { $points } نقطة
        [two] الحظ { $points } نقطتان
        [few] الحظ { $points } نقاط
       *[other] الحظ { $points } نقطة
    }
odds = بحسب ما كان ظاهرًا، كانت فرصة الفوز { $percent }%.
    .mistake = خفّضت هذه الحركة فرصة فوزك من { $before }% إلى { $after }%.
    .better = كانت هناك حركة أفضل: { move-name }.
    .hinted = اقترح عليك المدرّب هذه الحركة وهو يعرف الأوراق المخفية.
    .slip = هفوة صغيرة، من { $before }% إلى { $after }%، لا تُحسب على المهارة.
    .swing = ما انكشف بعدها غيّر فرصة فوزك من { $before }% إلى { $after }%.
trial-best = نعم. بحسب ما هو ظاهر، لا توجد حركة أفضل.
trial-sound = بحسب ما هو ظاهر، هذه الحركة ليست خطأ.
trial-mistake = هذه الحركة تخفّض فرصة فوزك من { $before }% إلى { $after }%.
compare = مقارنة
    .move = ‏{ move-name }: { $percent }%
    .all = يمكنك لعب أي حركة لتجربتها. فرصة الفوز بعد { $moves }.
    .idle = حركات يمكن الرجوع عنها ولا ضرر منها: { $moves }.
story-won =
    { $worst ->
        [0] فزت دون أي خطأ واضح.
       *[other] فزت، لكنك جازفت بلا داعٍ في الحركة { $worst }.
    }
story-so-far =
    { $worst ->
        [0] لا خطأ واضحًا في لعبك حتى الآن.
       *[other] أسوأ قراراتك حتى الآن كان في الحركة { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] الذنب ذنب الأوراق: ما كان لأحد أن يفوز بهذه الجولة.
       *[other] ما كان لأحد أن يفوز بهذه الجولة، لكن الحركة { $worst } كانت خطأ بحسب ما ظهر لك.
    }
story-bad-luck =
    { $worst ->
        [0] أضاعت الأوراق المخفية هذه الجولة في الحركة { $lost }. لم يكن في لعبك خطأ واضح.
       *[other]
            { $focus ->
                [0] أضاعت الأوراق المخفية هذه الجولة في الحركة { $lost }، وكانت الحركة { $worst } خطأ أيضًا.
               *[other]
                    { $same ->
                        [1] كانت الحركة { $focus } أكبر أخطائك، وتكفّلت الأوراق المخفية بالباقي في الحركة { $lost }.
                       *[other] كانت الحركة { $focus } خطأ، والحركة { $worst } خطأ أكبر. وبين الحركتين ضاعت الجولة بسبب الأوراق المخفية.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] ضاعت هذه الجولة بسبب خطأ في الحركة { $lost }.
       *[other] ضاعت هذه الجولة بسبب خطأ في الحركة { $lost }، لكن الحركة { $focus } كانت قد كلّفتك أكثر.
    }


## The coach: why a move was a mistake

why-move =
    { $way ->
        [reserve] توزيع المخزون
       *[other] نقل { move-name }
    }
why-none = أما { why-move } فلا يفعل ذلك.
why-no-reason = لا يوجد سبب بسيط: لا يظهر الفرق إلا بعد حركات كثيرة.
why-turns-up = { why-move } يكشف ورقة مقلوبة.
why-leads-to-turn-up = { why-move } يحرّر { CARD($first) } لتوضع عليها { CARD($second) }، وهذا يمهّد لكشف ورقة مقلوبة.
why-empties = { why-move } يُفرغ عمودًا.
why-leads-to-empty = { why-move } يحرّر { CARD($first) } لتوضع عليها { CARD($second) }، وهذا يمهّد لإفراغ عمود.
why-readies = { why-move } يترك ورقة آس أو عمودًا فارغًا لينزل المخزون هناك.
why-unburies = { why-move } يُخرج { CARD($first) } من تحت { CARD($second) }، وهي ورقة تحتاج إليها.
why-frees = { why-move } يحرّر { CARD($first) } لتوضع عليها { CARD($second) }.
why-shows-reserve = توزيع المخزون يكشف لك ثلاث أوراق أخرى قبل الاختيار.
why-wastes-space = { why-move } يستهلك عمودًا فارغًا، ولا يؤدي إلى إفراغ عمود آخر ولا إلى كشف ورقة مقلوبة.
why-takes-kings-space = { why-move } يشغل عمودك الفارغ الوحيد، وما زال هناك ملك آخر مخفي.
why-takes-last-space = { why-move } يشغل عمودك الفارغ الوحيد.
why-takes-space = { why-move } يستهلك عمودًا فارغًا.
why-covers = توزيع المخزون يغطي { CARD($first) } التي تنتظرها { CARD($second) }.
why-deals = توزيع المخزون الآن يُفقدك حرية اختيار وقته.
why-unreadies = { why-move } يُفقدك ورقة آس أو عمودًا فارغًا كان يمكن أن ينزل عليه المخزون.
why-buries = { why-move } يحبس { CARD($first) } تحت { CARD($second) }، وهي ورقة تحتاج إليها.
why-takes-target = { why-move } يغطي { CARD($first) } التي قد تحتاج إليها ورقة مخفية.
why-piles = { why-move } يكدّس مزيدًا من الأوراق فوق أوراق مقلوبة.
why-turns-up-in =
    { $moves ->
        [1] { why-move } يكشف ورقة مقلوبة فورًا.
       *[other] { why-move } يؤدي إلى كشف ورقة مقلوبة، وتلزم لذلك { move-count }.
    }
why-chain =
    { $moves ->
        [1] { why-move } لا يؤدي إلى أي حركة أخرى ظاهرة.
       *[other] { why-move } يبدأ سلسلة حركات طولها { move-count }، وكل حركة فيها تتيح التالية.
    }


## The method

habit = العادة: «{ $habit }».
habit-lead-somewhere = لعب حركات تفتح الطريق
    .rule =
        { $hidden ->
            [no] يحسن اختيار حركة تُفرغ عمودًا، أو تحرّر ورقة يمكن وضع أخرى عليها.
           *[yes] يحسن اختيار حركة تكشف سلسلتُها ورقة مقلوبة، فإن لم توجد فحركة تُفرغ عمودًا أو تحرّر ورقة يمكن وضع أخرى عليها.
        }
habit-open-up = فتح الطاولة
    .rule = يحسن اختيار حركة تكشف سلسلتُها ورقة مقلوبة أو تُفرغ عمودًا.
habit-turn-up = الإسراع بكشف الأوراق
    .rule = يحسن اختيار الحركة التي تكشف سلسلتُها ورقة مقلوبة بأقل عدد من الحركات.
habit-keep-unburied = تجنّب حبس الأوراق
    .rule = يحسن ألا تُكدَّس فوق ورقةٍ الورقةُ التي يجب أن توضع هي عليها، وأن تُنقل مثل هذه الكومة عنها إن أمكن.
habit-keep-spaces = ادّخار الأعمدة الفارغة
    .rule =
        { $hidden ->
            [no] يحسن عدم شغل عمود فارغ إلا بحركة تُفرغ سلسلتُها عمودًا.
           *[yes] يحسن عدم شغل عمود فارغ إلا بحركة تكشف سلسلتُها ورقة مقلوبة أو تُفرغ عمودًا.
        }
habit-save-targets = ترك مكان للأوراق المخفية
    .rule = يحسن عدم تغطية ورقة يمكن أن توضع عليها ورقة لم تظهر لك بعد.
habit-long-chain = تفضيل السلاسل الطويلة
    .rule = يحسن اختيار الحركة ذات السلسلة الأطول، مع التوقف عن العدّ عند خمس حركات.
habit-hold-reserve = الاستعداد للمخزون
    .rule = يحسن تأجيل توزيع المخزون، والسعي إلى أن يكون كل من الأعمدة من 1 إلى 3 فارغًا أو منتهيًا بورقة آس.


## Puzzles

puzzles = الألغاز
    .not-loaded = عذرًا، تعذّر تحميل جزء من اللعبة. يُرجى تحديث الصفحة.
puzzle = اللغز { $number } · { grade-name }
    .own = خطأ من أخطائك
    .lose = المطلوب إيجاد الحركة الخاسرة ولعبها. كل ما عداها يُبقي الفوز ممكنًا.
    .win = المطلوب الفوز من هنا.
    .best = المطلوب إيجاد أفضل حركة.
    .mistake = هنا أخطأت في إحدى جولاتك. المطلوب إيجاد حركة أفضل.
    .not-best = لا، هناك ما هو أفضل من حركة { move-name }.
    .shown-best = أفضل حركة هي { move-name }.
    .settles-nothing = يمكن إرجاع هذه الورقة إلى مكانها فورًا، فالمطلوب اختيار حركة أخرى.
    .played = في جولتك اخترت حركة { move-name }.
    .next = اللغز التالي
    .show-answer = عرض الجواب
    .play-marked = المطلوب لعب الحركة المشار إليها.
    .solved = تم الحل.
    .followed = هذا هو الطريق.
    .trap = كان الفخ في حركة { move-name }.
    .see-trap = عرض الفخ
    .hint = ماذا عن حركة { move-name }؟ ما الذي ستعطّله؟
    .found-loser = تم الحل: حركة { move-name } خاسرة.
    .shown-loser = الحركة الخاسرة هي { move-name }.
    .keeps = لا، حركة { move-name } تُبقي الفوز ممكنًا، ولذلك أُلغيت.
    .go-on = أحسنت. والآن إلى الفوز.
    .share = مشاركة هذا اللغز
    .shared = { $site }، اللغز { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] الهدف: الترتيب من الملك إلى الآس، بالتناوب بين الأحمر والأسود.
       *[other] الهدف: ترتيب كل نوع تنازليًا من الملك إلى الآس.
    }
    .face-down = أوراق مقلوبة
    .lesson = درس في دقيقة
lesson = الدرس
    .step = { $number } من { $total } · { $words }
    .target =
        { $suits ->
            [alternating] لا توضع الورقة إلا على ورقة من اللون الآخر أكبر منها بواحد، بشرط ألا يغطيها شيء.
           *[other] لا توضع الورقة إلا على ورقة من نوعها أكبر منها بواحد، بشرط ألا يغطيها شيء.
        } لنبدأ بالنقر على { CARD($card) } في العمود 2 من اليسار لوضعها على { CARD($target) }، أو بسحبها إليها.
    .block = الورقة المغطاة تُنقل أيضًا، وتأخذ معها كل ما فوقها. لننقر على { CARD($card) } في العمود 7 لوضعها على { CARD($target) }.
    .space =
        { $space ->
            [any-card] العمود الفارغ يقبل أي ورقة.
           *[king] العمود الفارغ لا يقبل إلا الملك.
        } لننقر على { CARD($card) } لنقلها إلى العمود 2.
    .fold = والشريط الداكن، مثل ⁦Q–{ CARD("9H") }⁩، يمثّل أوراقًا مرتبة بالفعل.
    .reserve = الكومة المقلوبة في الزاوية العليا هي المخزون. لننقر عليها. يضع المخزون ورقة على كل من الأعمدة الثلاثة الأولى، مرة واحدة في الجولة.
    .spare = الورقتان في الزاوية العليا هما المخزون، وتُلعب كل منهما متى وجدت مكانًا. لننقر على { CARD($card) } لوضعها على { CARD($target) }.
    .run =
        لننقر على { CARD($card) } في العمود 4 لوضعها على { CARD($target) }. { $suits ->
            [alternating] حين يكتمل تسلسل من الملك إلى الآس يغادر الطاولة، وبأربعة تسلسلات يتحقق الفوز.
           *[other] حين يكتمل تسلسل نوع من الملك إلى الآس يغادر الطاولة، وبأربعة تسلسلات يتحقق الفوز.
        }
    .trap = بعض الحركات يُضيع الجولة. لنجرّب إحداها بالنقر على { CARD($card) } في العمود 4 لوضعها على { CARD($target) }.
    .done = هذه هي القواعد. بعض الحركات يُضيع الجولة، فيحسن التفكير مسبقًا. زر «تراجع» يلغي أي حركة.
    .over = انتهى الدرس. يمكنك الآن اختيار «بدء اللعب».
    .undo = وفي أثناء اللعب، يمكنك إلغاء الحركة بزر «تراجع».
    .other-move = هذه الحركة مسموح بها أيضًا، لكن لنلعب الآن الحركة المشار إليها.
    .skip = تخطي
    .start-playing = بدء اللعب


## The guide

guide = طريقة اللعب
    .rules = القواعد
    .method = المنهج
    .relatives = ألعاب شبيهة
guide-goal = الهدف
    .text =
        { $suits ->
            [alternating] ترتيب الأوراق تنازليًا من الملك إلى الآس، بالتناوب بين الأحمر والأسود. يغادر التسلسل المكتمل الطاولة تلقائيًا، وبأربعة تسلسلات يتحقق الفوز.
           *[other] ترتيب أوراق النوع الواحد تنازليًا من الملك إلى الآس. يغادر التسلسل المكتمل الطاولة تلقائيًا، وبأربعة تسلسلات يتحقق الفوز.
        }
guide-moving = نقل الأوراق
    .text =
        { $suits ->
            [alternating] يمكنك نقل أي ورقة مكشوفة بالنقر أو السحب، مهما كان عمقها، فتأخذ معها كل ما يغطيها. وتوضع على ورقة من اللون الآخر أكبر منها بواحد، في آخر عمود غير عمودها. وإن تعددت الخيارات، فالنقر يختار الأنسب أو يسألك، والسحب يترك لك الاختيار دائمًا.
            [four] يمكنك نقل أي ورقة مكشوفة بالنقر أو السحب، مهما كان عمقها، فتأخذ معها كل ما يغطيها. وتوضع على ورقة من نوعها أكبر منها بواحد، بشرط أن تكون في آخر عمود غير عمودها. والضغط المطوّل على ورقة يريك مكان الورقة التي توضع عليها.
           *[other] يمكنك نقل أي ورقة مكشوفة بالنقر أو السحب، مهما كان عمقها، فتأخذ معها كل ما يغطيها. وتوضع على ورقة من نوعها أكبر منها بواحد، في آخر عمود غير عمودها. وإن تعددت الخيارات، فالنقر يختار الأنسب أو يسألك، والسحب يترك لك الاختيار دائمًا.
        }
guide-losing = كيف تضيع الجولة
    .text =
        { $reserve ->
            [face-up] تصل الجولة إلى طريق مسدود حين لا يمكن نقل أي ورقة.
           *[dealt] تصل الجولة إلى طريق مسدود حين يفرغ المخزون ولا يمكن نقل أي ورقة.
        } لا يوضع شيء على الآس، ولا تُنقل ورقة إلى أخرى في عمودها نفسه. والتراجع متاح بلا حدود.
guide-spaces = الأعمدة الفارغة
    .text =
        { $space ->
            [any-card] يقبل العمود الفارغ أي ورقة مكشوفة مع ما فوقها، حتى لو كانت مرتبة بالفعل. النقر يضع الورقة على ورقة أكبر منها بواحد إن أمكن، وإلا نقلها إلى عمود فارغ. والسحب يترك لك الاختيار.
           *[king] لا يقبل العمود الفارغ إلا الملك، مع ما فوقه.
        }
guide-reserve = المخزون
    .text =
        { $reserve ->
            [face-up] أوراقه مكشوفة، ولا يُوزَّع أبدًا. تُنقل كل ورقة منه وحدها، كأي ورقة أخرى، ولا يوضع عليه شيء.
           *[dealt] يمكنك توزيعه مرة واحدة، في أي وقت: فيضع ورقة على كل من الأعمدة الثلاثة الأولى من اليسار. لا رجعة في ذلك عند اللعب بورق حقيقي، أما هنا فيمكنك استرجاعه بزر «تراجع».
        }
guide-winnable = عند معرفة كل الأوراق، يمكن الفوز في { $percent }% من توزيعات «{ $rules }».
guide-method =
    { $reserve ->
        [face-up] نبدأ بالنظر في كل الحركات المتاحة.
       *[dealt] نبدأ بالنظر في كل الحركات المتاحة، ومنها توزيع المخزون.
    } ثم نطبّق هذه العادات بالترتيب، وعند كل عادة لا نُبقي إلا أكثر الحركات موافقة لها. وبعدها نلعب أي حركة من الحركات الباقية.
    .try = تجربة وضعية
    .wins = من بين كل توزيعات «{ $rules }»، يفوز اللعب العشوائي في { $random }%، وهذا المنهج في { $method }%، وأفضل لاعب آلي لدينا في { $best }% دون أن يختلس النظر.
guide-chain = سلاسل الحركات
    .text = قد تحرّر حركةٌ ورقةً يمكن وضع ورقة ثانية عليها. وقد تتيح هذه الحركة الثانية حركة ثالثة، وهكذا. وسلسلة الحركة هي الحركة نفسها مع كل ما تتيحه بعدها. وهنا يمكن نقل الأوراق الثلاث المحاطة بإطار واحدة تلو الأخرى.
guide-cousins = بين العنكبوت ويوكون
    .text = في لعبة العقرب يتحقق الفوز بالتسلسلات، كما في العنكبوت، وتُنقل أي ورقة مع كل ما يغطيها، كما في يوكون.
    .rates = تسهل لعبة العنكبوت أو تصعب بحسب عدد أنواعها. ونسب الفوز المتداولة، ولم نقسها بأنفسنا، هي نحو 33% للعنكبوت بنوع واحد، و5% للعنكبوت بأربعة أنواع، و25% ليوكون.
cousins-game = اللعبة
    .scorpion = العقرب
    .spider = العنكبوت
    .yukon = يوكون
cousins-decks = رزم الورق
    .scorpion = واحدة
    .spider = اثنتان
    .yukon = واحدة
cousins-columns = الأعمدة
    .scorpion = سبعة
    .spider = عشرة
    .yukon = سبعة
cousins-builds = الترتيب
    .scorpion = بالنوع نفسه
    .spider = بأي نوع
    .yukon = بتناوب اللونين
cousins-moves = ما يُنقل
    .scorpion = أي ورقة مكشوفة، مع كل ما يغطيها
    .spider = الأوراق المرتبة من نوع واحد فقط
    .yukon = أي ورقة مكشوفة، مع كل ما يغطيها
cousins-won = الفوز
    .scorpion = بأربعة تسلسلات، كل منها من نوع واحد
    .spider = بثمانية تسلسلات، كل منها من نوع واحد
    .yukon = ببناء أربع أكوام تصاعديًا من الآس
