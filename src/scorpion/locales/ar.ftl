### Arabic (Modern Standard). Machine-made, and not yet checked by native speakers.
### en.ftl has the comments for translators.
###
### Terms:
###   Scorpion solitaire: سوليتير العقرب
###   card: ورقة
###   suit: نوع
###   clubs, diamonds, hearts, spades: السباتي، الديناري، الكبة، البستوني
###   Ace, Jack, Queen, King: آس، ولد، ملكة، ملك
###   column, empty column, a column's end: عمود، عمود فارغ، نهاية العمود
###   reserve, dealing the reserve: المخزون، توزيع المخزون
###   run: تسلسل
###   streak, daily streak: الفوز المتتالي، الأيام المتتالية
###   a deal, the daily deal, today's deal: توزيعة، التوزيعة اليومية، توزيعة اليوم
###   rules: القواعد
###   one game, a move: جولة، حركة
###   face up, face down, to turn up, to peek: مكشوفة، مقلوبة، كشف، اطلاع
###   to cover, to bury, to block: يغطي، يحبس، يعيق
###   undo, redo, hint: تراجع، إعادة، تلميح
###   coach, trap: المدرب، فخ
###   habit, the method: عادة، الخطة
###   chain, to lead to: سلسلة، يؤدي إلى
###   rating: التقييم
###
### The player has no gender: there is يمكنك or a verbal noun instead of an imperative, and "you" only in
### forms that are spelt alike for both. A card's sign is feminine, as the word for a card is.
### move-name.order is a masculine verbal noun in each of its forms, so sentences may quote it.
### The board runs from left to right, so the lesson and the rules count columns "from the left".
###
### There are no vowel marks. The coach's sentences, which the shell prints, and all that they quote keep to code page 1256.
###
### This file holds invisible direction marks. They are not escapes, which Fluent would isolate.
###   U+2066 and U+2069 stand around Latin text, such as Ctrl+Y, to keep its order.
###   U+200F begins a value with no Arabic letter of its own, which would run left to right when quoted.
###   card-name has U+2067 and U+2069 to the same end.

language-name = العربية
language-direction = rtl


## Cards, lists and games

card = { CARD($card) }
card-sign = { $face }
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
        [H] الكبة
       *[S] البستوني
    }
card-words =
    .ranks = واحد/آص/إكة/إكه/قص, اثنان/اثنين/اتنين, ثلاثة/ثلاثه/ثلاث/تلاتة/تلاته, أربعة/أربعه/أربع, خمسة/خمسه/خمس, ستة/سته/ست, سبعة/سبعه/سبع, ثمانية/ثمانيه/ثماني/ثمان/تمانية/تمانيه, تسعة/تسعه/تسع, عشرة/عشره/عشر, شاب/شب/غلام/أعرج/جاك, ملكه/بنت/كوين, شايب/شائب/ختيار/شيخ/كينج/كينغ
    .suits = سباتي/سباتى/إسباتي/سنك/شرية/شريه/شيريا/تريفل, ديناري/دينارى/دينار/ديمن/كارو/كاروه/ماس, كبة/كبه/كوبة/كوبه/كوبا/قلب/قلوب/هاص, بستوني/بستونى/باستوني/سبيت/بيك/ماجة/ماجه
    .between = ال/من/ورقة/ورقه
both = { $first } و{ $second }
either = { $first } أو { $second }
list-comma = ‏{ $first }، { $second }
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
       *[card] { CARD($card) } على { CARD($target) }
    }
    .button =
        { $way ->
            [reserve] المخزون
            [column] { move-name }
           *[card] { CARD($card) }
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
    .layout = { layout-seven-columns } في الأعمدة من 1 إلى 4، بدءا من اليسار، تكون أول ثلاث أوراق مقلوبة. وتنكشف كل منها حين لا يبقى فوقها شيء.
rules-scorpion-ii = العقرب 2
    .summary = مثل الكلاسيكية، لكن بتسع أوراق مقلوبة فقط.
    .layout = { layout-seven-columns } في الأعمدة من 1 إلى 3، بدءا من اليسار، تكون أول ثلاث أوراق مقلوبة. وتنكشف كل منها حين لا يبقى فوقها شيء.
rules-wasp = الدبور
    .summary = مثل الكلاسيكية، لكن العمود الفارغ يقبل أي ورقة.
    .layout = { rules-classic.layout }
rules-three-blind-mice = الفئران الثلاثة
    .summary = عشرة أعمدة قصيرة، وتسع أوراق مقلوبة، ومخزون من ورقتين يمكنك لعبهما في أي وقت.
    .layout = تتوزع رزمة واحدة على عشرة أعمدة، في كل منها خمس أوراق، والورقتان الباقيتان هما المخزون. في الأعمدة من 8 إلى 10، بدءا من اليسار، تكون أول ثلاث أوراق مقلوبة. وتنكشف كل منها حين لا يبقى فوقها شيء.
layout-seven-columns = تتوزع رزمة واحدة على سبعة أعمدة، في كل منها سبع أوراق، والأوراق الثلاث الباقية هي المخزون.
rules-one-suit = نوع واحد
    .summary = مثل الكلاسيكية، لكن كل الأوراق من البستوني.
    .layout = كل الأوراق من البستوني، ولكل ورقة أربع نسخ. { layout-of-several-targets }
rules-two-suits = نوعان
    .summary = مثل الكلاسيكية، لكن بالبستوني والكبة فقط.
    .layout = كل الأوراق من البستوني أو الكبة، ولكل ورقة نسختان. { layout-of-several-targets }
rules-scorpion-tail = ذيل العقرب
    .summary = مثل الكلاسيكية، لكن الأحمر يوضع على الأسود، والأسود على الأحمر.
    .layout = { rules-classic.layout }
layout-of-several-targets = تتوزع الأوراق، وعددها 52، على سبعة أعمدة، في كل منها سبع أوراق، والثلاث الباقية هي المخزون. في الأعمدة من 1 إلى 4، بدءا من اليسار، تكون أول ثلاث أوراق مقلوبة. وتنكشف كل منها حين لا يبقى فوقها شيء.


## The page

site-name = العقرب
site-title = سوليتير العقرب
site-description = { $title }: لعبة مجانية هادئة، تعمل حتى دون إنترنت.
needs-script = تحتاج لعبة { $name } إلى ⁦JavaScript⁩.
not-started = لم تبدأ اللعبة. فهي تحتاج إلى اتصال بالإنترنت في الزيارة الأولى، وإلى متصفح من عام 2022 أو أحدث.
from-disk = لا تعمل هذه الصفحة إلا من موقع على الإنترنت. للعب على هذا الحاسوب، يلزم أن تكون اللعبة في ملف واحد. ويستطيع من أعطاك هذا المجلد إنشاء ذلك الملف بهذا الأمر:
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
new-deal = توزيعة جديدة
    .in-lesson = هذا سينهي الدرس. يمكنك الخروج منه بزر «{ lesson.skip }».
menu = القائمة
score-runs = التسلسلات
score-progress = التقدم
    .value = الأوراق المرتبة: { $cards } من 52
score-moves = الحركات
score-time = الوقت
pause = إيقاف مؤقت
    .title = اللعب متوقف
    .text = توقف عداد الوقت.
finish = إكمال
    .offer = صار الفوز مضمونا.
no-moves = لم تبق حركات
    .slides = لم تبق حركات مفيدة
only-slides = الحركات الباقية تنقل الأوراق ذهابا وإيابا فقط، بلا فائدة.
no-move-is-left = لم تبق أي حركة.


## The board

board = طاولة اللعب
    .keys = الأسهم للتنقل بين الأوراق، ومفتاح ⁦Enter⁩ لنقل ورقة، وعلامة الاستفهام لعرض المفاتيح.
board-fold = من { NAME($first) } نزولا إلى { NAME($last) }، أوراق مطوية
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
can-take = يمكن وضع { CARD($follower) } على { CARD($card) }.
which-column = إلى أي عمود تنتقل الورقة { CARD($card) }؟
    .before-reserve = { which-column } سيتوزع المخزون على الأعمدة من 1 إلى { $last }، بدءا من اليسار.
fan-advice = يمكنك فرد العمود الطويل بالضغط عليه مطولا.
one-tap = كانت نقرة واحدة كافية لنقل { CARD($card) }.
    .offer = هل الأنسب لك النقر على الورقة ثم على مكانها؟
    .accept = اللعب بنقرتين
    .where = يمكن تفعيل اللعب بنقرتين من «{ settings }».


## Why a move is refused

refusal-unseen = هذه الورقة مقلوبة.
refusal-placed = الورقة { CARD($card) } فوق { CARD($target) } بالفعل.
refusal-same-column = لا توضع { CARD($card) } إلا على { CARD($target) }، والورقتان في العمود نفسه.
refusal-covered = لا توضع { CARD($card) } إلا على { CARD($target) }، لكن فوق { CARD($target) } أوراقا أخرى.
refusal-target-unseen = لا توضع { CARD($card) } إلا على { CARD($target) }، لكن الورقة { CARD($target) } ما زالت مقلوبة.
refusal-target-spare = لا توضع { CARD($card) } إلا على { CARD($target) }، لكن الورقة { CARD($target) } ما زالت في المخزون.
refusal-no-space = لا ينتقل الملك إلا إلى عمود فارغ، ولا يوجد عمود فارغ الآن.
refusal-king-on-card = لا ينتقل الملك إلا إلى عمود فارغ.
refusal-not-king = العمود الفارغ لا يقبل إلا الملك.
refusal-on-ace = لا توضع أي ورقة على الآس.
refusal-wrong-suit = النوع مختلف: لا توضع { CARD($card) } إلا على { CARD($target) }.
refusal-wrong-rank = القيمة لا تناسب: لا توضع { CARD($card) } إلا على { CARD($target) }.
refusal-none-empty = لا يوجد عمود فارغ.
refusal-no-such-column = لا يوجد عمود بهذا الرقم.
refusal-slot = لا حاجة إلى نقل الأوراق إلى هنا. حين يكتمل ترتيبها من الملك إلى الآس تأتي تلقائيا.
refusal-reserve-spare = يمكنك لعب أوراق هذا المخزون واحدة واحدة.
refusal-reserve-spent = المخزون فارغ.
refusal-no-target = يمكن نقل { CARD($card) } حين تصبح { $targets } في نهاية عمود آخر.
refusal-no-other-target = الورقة { CARD($card) } مرتبة بالفعل، ولا يوجد عمود آخر في نهايته { $targets }.
refusal-no-fit = لا توضع { CARD($card) } إلا على { $targets }.
refusal-own-column = الورقة { CARD($card) } في هذا العمود بالفعل.
refusal-names-source = في هذه القواعد لا تتضمن الحركة رقم العمود الذي تغادره الورقة.


## Settings

settings = الإعدادات
    .play = اللعب
    .display = العرض
    .controls = التحكم
setting-language = اللغة
    .offline = تعذر تحميل اللغة ({ $language }). يمكنك المحاولة مجددا عند الاتصال بالإنترنت.
setting-deals = التوزيعات الجديدة
    .note = يمكن الفوز بكل توزيعة، إلا عند اختيار «{ setting-deals.any }»
    .level = حسب تقييمي
    .winnable = أي مستوى
    .easy = سهل
    .medium = متوسط
    .hard = صعب
    .expert = خبير
    .any = خلط عشوائي
setting-verdicts = التحقق من إمكانية الفوز بعد كل حركة
setting-hints = التلميحات
    .note = مع الاطلاع على الأوراق المقلوبة، يدلك التلميح على طريق الفوز إن كان ممكنا
    .winning = مع الاطلاع
    .fair = دون اطلاع
setting-movable = تمييز الأوراق التي يمكن نقلها
setting-sound = الصوت
setting-speed = السرعة
    .note = سرعة انتقال الأوراق، وتسري أيضا على «{ show-me }»
    .slow = بطيئة
    .normal = عادية
    .fast = سريعة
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
setting-counters = الوقت والعدادات
setting-four-colour = أوراق بأربعة ألوان
    .note = إلا في «{ rules-scorpion-tail }»، حيث يوضع الأحمر على الأسود
setting-large-print = خط كبير
setting-left-handed = لليد اليسرى
setting-two-taps = النقر على الورقة ثم على مكانها
    .note = لا تنتقل ورقة قبل تحديد مكانها
setting-letter-keys = اختصارات الحروف
setting-move-buttons = أزرار الحركات
    .note = زر لكل حركة، تحت الأوراق


## Keys

keys = المفاتيح
key-arrows = الأسهم
    .use = التنقل بين الأوراق. وينقلك ⁦Home⁩ و⁦End⁩ إلى طرفي العمود.
key-enter = Enter
    .use = نقل الورقة. وعند السؤال عن العمود تكفي كتابة رقمه.
key-shift-enter = Shift+Enter
    .use = اختيار العمود بنفسك: بكتابة رقمه، أو 0 للعمود 10.
key-card = 8h
    .use = الانتقال إلى ورقة بكتابة رمزها: ⁦8h⁩ لثمانية الكبة، و⁦kc⁩ لملك السباتي. والحرف D للديناري، وS للبستوني.
key-undo = Ctrl+Z
    .use = تراجع. ومع ⁦Shift⁩، أو بالضغط على ⁦Ctrl+Y⁩: إعادة.
key-escape = Esc
    .use = إلغاء أو إغلاق.
shortcut-reserve = المخزون
shortcut-read = قراءة العمود
shortcut-fan = فرد العمود
shortcut-list = عرض المفاتيح
go-to-column = يلزم الانتقال إلى عمود أولا.
fan-opened = تم فرد العمود.
fan-closed = تم طي العمود.
no-card-that-way = لا ورقة في هذا الاتجاه.
game-is-won = انتهت الجولة بالفوز.
nothing-moved = لم تنتقل أي ورقة.
space-by-keys = بعد الانتقال إلى ورقة، ينقلها ⁦Shift+Enter⁩ إلى عمود فارغ.
typed-rank = { $rank } من أي نوع؟ C للسباتي، D للديناري، H للكبة، S للبستوني.
typed-one-of = هذه رقم { $number } من { $total } بين الأوراق المتماثلة. وكتابتها مجددا تنقلك إلى التالية.
typed-no-card = هذه ليست ورقة. يلزم كتابة القيمة، ثم C للسباتي أو D للديناري أو H للكبة أو S للبستوني.
typed-suit-first = يلزم كتابة قيمة الورقة أولا، مثل ⁦8h⁩. والمفتاح ⁦?⁩ يعرض المفاتيح.


## The board in words

legal-moves = الحركات المتاحة
    .row = الحركات
    .space = إلى العمود الفارغ { $column }
    .to-space = نقل { NAME($card) } إلى العمود { $column }
find-card = البحث عن ورقة
    .field = ورقة، مثل ⁦8h⁩ أو ملكة البستوني
    .columns = الأعمدة
where-collected = الورقة { CARD($card) } ضمن تسلسل مكتمل.
where-absent = لا توجد الورقة { CARD($card) } في هذه الجولة.
where-unseen = الورقة { CARD($card) } ما زالت مقلوبة.
where-reserve = الورقة { CARD($card) } في المخزون.
where-column =
    { $cards ->
        [0] الورقة { CARD($card) } في نهاية العمود { $column }.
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
    .sequence = من { CARD($first) } نزولا إلى { CARD($last) }


## Screen reader

said-opened = { game-name }، القواعد: { $rules }.
said-resumed = متابعة { game-name }، القواعد: { $rules }.
said-aside = تم وضع جولتك جانبا.
said-back = عدت إلى جولتك.
said-caught-up = تم تحديث الجولة بما جرى في علامة تبويب أخرى.
said-returned = عدت إلى حيث كنت قبل إرجاع اللعب.
said-jumped = انتقلت إلى حركة أخرى من هذه الجولة.
said-finished = اكتمل اللعب حتى النهاية.
said-restarted = عدت إلى البداية.
said-undone = تم التراجع. عادت ورقة { NAME($card) } إلى العمود { $column }.
    .spare = تم التراجع. عادت ورقة { NAME($card) } إلى المخزون.
    .reserve = تم التراجع. عاد المخزون إلى مكانه.
    .restart = تم التراجع عن العودة إلى البداية.
said-dealt = تم توزيع { $names } على الأعمدة من 1 إلى { $last }.
said-onto =
    { $cards ->
        [0] صارت ورقة { NAME($card) } على { NAME($target) } في العمود { $column }.
       *[other] صارت ورقة { NAME($card) }، ومعها { card-count }، على { NAME($target) } في العمود { $column }.
    }
said-to-space =
    { $cards ->
        [0] انتقلت ورقة { NAME($card) } إلى العمود { $column }.
       *[other] انتقلت ورقة { NAME($card) }، ومعها { card-count }، إلى العمود { $column }.
    }
said-column-ends = ينتهي العمود { $column } بورقة { NAME($card) }.
said-column-empty = العمود { $column } فارغ.
said-reserve-holds = في المخزون { $names }.
said-turned-up = انكشفت ورقة { NAME($card) }.
said-collected = اكتمل تسلسل { suit-name }، وهو رقم { $run } من 4.
    .any = اكتمل التسلسل { $run } من 4.
said-won = لقد فزت!


## Deals

choose-deal = توزيعة بالرقم
    .field = رقم التوزيعة
    .problem = لا توجد توزيعة كهذه: { deal-number-rule }.
deal-number-rule = رقم التوزيعة عدد صحيح من 1 فصاعدا، لا يزيد على 20 خانة
deal-is-winnable = يمكن الفوز بهذه التوزيعة. المستوى: { grade-name }.
    .daily = يمكن الفوز بتوزيعة يوم { $day }. المستوى: { grade-name }.
level-moved =
    { $direction ->
        [up] ستصبح توزيعاتك أصعب. المستوى الآن: { grade-name }.
       *[down] ستصبح توزيعاتك أسهل. المستوى الآن: { grade-name }.
    }
no-list-of-deals = تعذر تحميل قائمة التوزيعات التي يمكن الفوز بها، فاختيرت هذه التوزيعة عشوائيا.
    .daily = تعذر تحميل قائمة التوزيعات التي يمكن الفوز بها، فلا تتوفر توزيعة اليوم.
picker = اختيار القواعد
    .levels = العقرب، بنوع واحد من الورق أو نوعين أو أربعة
    .relatives = ألعاب شبيهة
    .button = القواعد: { $rules }
    .chosen = ‏{ $rules }: { $summary }
daily = توزيعة اليوم
    .entry = التوزيعة اليومية
    .play = لعب توزيعة اليوم
    .won = فزت بتوزيعة اليوم
    .waiting = توزيعة اليوم بانتظارك
calendar =
    .earlier = الشهر السابق
    .later = الشهر التالي
    .won = { $day }، فوز
    .won-late = { $day }، فوز في يوم لاحق
    .streak = { $rules } · الأيام المتتالية { $now }، والأفضل { $best }
    .trophy = كأس: فزت بكل التوزيعات اليومية في { $month }.
    .key = ★ فوز في اليوم نفسه · ☆ فوز في يوم لاحق (لا يدخل في الأيام المتتالية)


## Saved games

games = الجولات
    .saved = المحفوظة
    .none = لا جولات بعد. يبدأ حفظ الجولة من حركتها الأولى.
    .damaged = هذه الجولة تالفة، ولا يمكن فتحها.
    .on-table = على الطاولة
    .delete = حذف
    .deleted = تم حذف { game-name }.
    .restore = استعادة
    .share = مشاركة { game-name.inline }
    .back = العودة إلى الجولات
    .more = عرض جولات أقدم
    .fork = لعبت هذه التوزيعة بطريقة أخرى أيضا. تختلف هذه الجولة بدءا من الحركة { $number }: { move-name } ({ $time }).
    .fork-ahead = تابعت اللعب من هنا أيضا في نسخة أخرى من هذه الجولة ({ $time }).
game-state =
    { $state ->
        [won] فوز
        [stuck] طريق مسدود
        [unwinnable] لم يكن الفوز ممكنا
        [in-play] قيد اللعب
       *[unfinished] لم تكتمل
    }
    .looked-at = تم فتحها دون لعب
offer-to-resume = جولة لم تكتمل: { game-name.inline }، { $rules }، { move-count }
own-game = فتح جولة
    .field = هنا يمكنك لصق رابط، أو رقم توزيعة، أو نص جولة
    .play = بدء اللعب
    .file = فتح ملف
    .problem = تعذر الفتح: { $cause }
    .without-server = { $cause } يمكنك لصق رابط، أو رقم توزيعة، أو نص جولة كما تحفظه هذه الصفحة تماما.
save-as-file = حفظ هذه الجولة في ملف
download-blocked = إن لم يتم حفظ أي ملف، فالتنزيل محظور هنا. يمكنك نسخ هذا النص إلى { $file }.
copy-deal =
    .link = نسخ رابط هذه التوزيعة
    .text = نسخ نص هذه التوزيعة
copy-game =
    .link = نسخ رابط الجولة حتى الآن
    .text = نسخ نص الجولة حتى الآن
paste-this = للعب هذه الجولة في { $site }، يكفي نسخ هذا النص كله، واختيار «{ menu }» ثم «{ games }» ثم «{ own-game }»، ولصقه هناك.
copy-link = الرابط
    .done = تم نسخ الرابط.
    .blocked = النسخ التلقائي محظور هنا. الرابط محدد، ويمكنك نسخه بنفسك.
copy-text = النص
    .done = تم نسخ النص.
    .blocked = النسخ التلقائي محظور هنا. النص محدد، ويمكنك نسخه بنفسك.
bad-link = هذا الرابط لا يعمل: { $cause }
    .saved = { bad-link } إليك جولتك المحفوظة.
    .fresh = { bad-link } إليك توزيعة جديدة.


## Why a link, a record or a file cannot be read

problem-other = ‏{ $text }.
problem-file-unreadable = تعذرت قراءة الملف.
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
problem-history = سجل حركات الجولة تالف.
problem-line = السطر { $number }، «{ $text }»، غير مفهوم.
problem-version = الجولة محفوظة بالإصدار «{ $text }»، وليس 1.
problem-deal-and-position = تبدأ الجولة من رقم توزيعة أو من أعمدة أوراق، لا من الاثنين معا.
problem-columns = تحتاج الجولة إلى سطر ⁦deal:⁩، أو إلى الأعمدة من ⁦1:⁩ إلى ⁦{ $columns }:⁩.
problem-no-face-down = لا أوراق مقلوبة في قواعد «{ $rules }».
problem-reserve-face-up = المخزون مكشوف في قواعد «{ $rules }».
problem-card-twice = الورقة { CARD($card) } واردة مرتين.
problem-card-missing = الورقة { CARD($card) } ناقصة.
problem-reserve-size =
    { $reserve ->
        [dealt] يجب أن يكون عدد أوراق المخزون { $size }، أو أن يكون فارغا.
       *[face-up] يجب ألا يزيد عدد أوراق المخزون على { $size }.
    }
problem-no-card = «{ $text }» ليست ورقة.
problem-down-on-up = الورقة المقلوبة { $code } موضوعة على ورقة مكشوفة.
problem-puzzle-number = أرقام الألغاز من 1 إلى { $last }، وليس منها «{ $text }».
problem-puzzle-coach = تحتاج الألغاز إلى المدرب، وهو لا يعمل هنا.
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
problem-card-foreign = لا توجد الورقة { CARD($card) } في هذه القواعد.


## A win

win = لقد فزت
    .another = جولة أخرى
    .late = جاء الفوز في يوم لاحق، فلا يدخل في الأيام المتتالية.
    .records = رقم قياسي جديد لك: { $records }
    .theirs = انتهت هذه الجولة بالفوز
record-name =
    { $record ->
        [time] الوقت
       *[streak] الفوز المتتالي
    }
streak = الفوز المتتالي
    .shared = الفوز المتتالي: { $length }.
daily-streak = الأيام المتتالية
    .shared = الأيام المتتالية: { $length }.
share-win = مشاركة فوزك
    .graded = ‏{ $rules }، { grade-name }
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
    .late = فوز في يوم لاحق.
    .unhelped =
        { $moves ->
            [one] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في حركة واحدة، بزمن { $time }، دون مساعدة.
            [two] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في حركتين، بزمن { $time }، دون مساعدة.
            [few] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في { $moves } حركات، بزمن { $time }، دون مساعدة.
           *[other] { $site }، { game-name.inline } ({ $kind-of-deal }): فزت في { $moves } حركة، بزمن { $time }، دون مساعدة.
        }
    .skill = المهارة { $percent }%. هل يمكنك التفوق على نتيجتي؟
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
    .records = أفضل نتائجك
    .unassisted = دون مساعدة
    .assisted = مع مساعدة
    .wins = مرات الفوز
    .best-time = أفضل وقت
    .recent = أحدث الجولات
    .help = بمساعدة { $kinds }
    .replay = اللعب مجددا
    .action = ‏{ $action }: { game-name }
    .note = تدخل الجولة في الخسائر عند تركها إلى جولة أخرى، إلا إذا ثبت أن الفوز بتوزيعتها مستحيل.
    .not-saving = هذا المتصفح لا يحفظ النتائج. يمكنك تصديرها للاحتفاظ بها.
rating = التقييم { $rating }
    .meaning = الحركات الجيدة ترفع تقييمك والأخطاء تخفضه، ولا دخل للحظ فيه. يجري تقييم كل جولة عند انتهائها. وبعد استخدام زر «{ undo }» أو أي مساعدة أخرى في جولة، لا تدخل بقية حركاتها في التقييم.
    .chart = تقييمك بعد أحدث جولاتك، بدءا بالأقدم: { $ratings }.
    .random = اللعب العشوائي { $rating }
    .method = الخطة { $rating }
    .best = أفضل لاعب آلي { $rating }
    .habit = العادة التي كانت ستفيدك أكثر من غيرها مؤخرا: «{ $habit }».
    .practise = ألغاز هذه العادة
help-name =
    { $help ->
        [undo] «تراجع»
        [restart] «من البداية»
        [hint] «تلميح»
        [verdict] المدرب
        [solution] «أرني الحل»
        [link] حركات من رابط
       *[other] { $help }
    }
reset = تصفير الإحصاءات
    .since = محسوبة منذ التصفير بتاريخ { $day }.
    .undo = التراجع عن التصفير
    .done = يبدأ العد من جديد في «{ $rules }». وتبقى لك نجوم التوزيعات اليومية.
    .undone = عادت الجولات السابقة في «{ $rules }» إلى الإحصاءات.
export = تصدير
import = استيراد
    .done = تم استيراد { $things }.
    .nothing-new = لا جديد في هذا الملف.
    .problem = لم يتم استيراد شيء: { $cause }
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
            [two] لغزين أو خطأين
            [few] { $count } ألغاز أو أخطاء
            [many] { $count } لغزا أو خطأ
           *[other] { $count } لغز أو خطأ
        }
    .cleared = الجولات المستبعدة من الإحصاءات بسبب التصفير: { $count }.
learning = التعلم
    .solved = ألغاز محلولة
    .first-go = من أول مرة
    .mistakes = أخطاؤك
    .note = بعد الوصول إلى طريق مسدود، أو إخبارك بأن الجولة خاسرة، يعود إليك أسوأ أخطائك فيها على شكل لغز.


## The coach: hints

hint-sentence = ‏{ $hint }.
hint-peeked = { $hint }. في هذا التلميح اطلع المدرب على ورقة مقلوبة
hint-move = يمكنك { move-name.order }
hint-shifts = { hint-move } لتغيير الأوراق التي سيغطيها المخزون
hint-finishes = { hint-move } لإكمال تسلسل { $suits }
hint-uses-spare = { hint-move } لاستخدام ورقة من المخزون
hint-empties = { hint-move } لإفراغ العمود { $source }
hint-turns-up = { hint-move } لكشف ورقة مقلوبة
hint-frees = { hint-move }، وهذا يتيح وضع { CARD($second) } على { CARD($first) }
hint-uncovers = { hint-move } لإزاحة ما يغطي { CARD($first) }
hint-leads-to-turn-up = { hint-frees }، ثم يؤدي إلى كشف ورقة مقلوبة
hint-leads-to-empty = { hint-frees }، ثم يؤدي إلى إفراغ عمود
hint-readies = { hint-move }، حتى يتوزع المخزون على آس أو عمود فارغ، فلا يعيق شيئا هناك
hint-unburies = { hint-move } لإخراج { CARD($first) } من تحت { CARD($second) }، وهي الورقة التي يجب وضع { CARD($first) } عليها
hint-habit = { $hint }. عادة مفيدة: «{ $habit }»
hint-simple = يمكنك { move-name.order }.
    .because = { hint-simple } هذا التلميح مجرد تخمين: { $excuse }
hint-finishes-run = { hint-move } لإكمال تسلسل
hint-slides = { hint-move } لإفساح المجال لحركة لاحقة


## The coach: verdicts

thinking = المدرب يفكر…
no-answer = لا جواب: { $excuse }
excuse-turned-off = المدرب غير مفعل هنا.
excuse-refused = هذا المتصفح أو الموقع لا يسمح بتشغيل المدرب.
excuse-not-loaded = تعذر تحميل المدرب.
excuse-not-started = تعذر تشغيل المدرب.
excuse-broke-down = توقف المدرب بسبب عطل.
excuse-too-long = استغرق المدرب وقتا أطول من اللازم.
excuse-wrong-line = حدث خلل.
can-i-win = الفوز ممكن؟
    .aside = يمكنك طرح هذا السؤال بعد العودة إلى جولتك.
verdict-winnable = نعم، ما زال الفوز بهذه الجولة ممكنا.
verdict-unwinnable = لا، لا يمكن الفوز بهذه الجولة.
verdict-never-winnable = لا، لا يمكن الفوز بهذه الجولة، ولم يكن ذلك ممكنا منذ البداية.
verdict-undecided = نفد وقت المدرب قبل أن يعرف الجواب.
verdict-lost-by = لا. { $finding }
verdict-lost-as-dealt = لم يكن الفوز ممكنا منذ البداية.
unseen-reason = السبب يتعلق بأوراق ما زالت مقلوبة.
    .reveal = كشفها
rewind = إرجاع اللعب
    .done = عدت إلى ما قبل الحركة { $number }، حيث الفوز ممكن. وزر «إعادة» يتقدم بك من جديد.
    .needless = لا داعي: ما زال الفوز بهذه الجولة ممكنا.
    .undecided = لم يجد المدرب لحظة سابقة يمكن الفوز منها.
show-me = أرني الحل
    .step = للأمام
    .unwinnable = لا يمكن الفوز بهذه الجولة من هنا.
    .undecided = نفد وقت المدرب قبل أن يجد طريقا إلى الفوز.
move-of = الحركة { $number } من { $total }


## The coach: a knot

knot = عرض الأوراق العالقة
    .step-through = واحدة واحدة
    .page = { $first } إلى { $last } من أصل { $total }:
    .next = التالي
    .done = تم
    .clause = { $clause }؛
    .last-clause = ‏{ $clause }.
    .no-space =
        { $cards ->
            [one] يستحيل إفراغ أي عمود، بسبب ورقة واحدة عالقة.
            [two] يستحيل إفراغ أي عمود، بسبب ورقتين تعيق كل منهما الأخرى.
            [few] يستحيل إفراغ أي عمود، بسبب { $cards } أوراق يعيق بعضها بعضا.
           *[other] يستحيل إفراغ أي عمود، بسبب { $cards } ورقة يعيق بعضها بعضا.
        }
    .king = يستحيل إفراغ أي عمود، فلا سبيل إلى نقل { CARD($card) }.
    .ring =
        { $cards ->
            [one] هناك ورقة واحدة عالقة، ولن تتحرك أبدا.
            [two] هناك ورقتان تعيق كل منهما الأخرى، فلن تتحرك أي منهما أبدا.
            [few] هناك { $cards } أوراق يعيق بعضها بعضا، فلن تتحرك أي منها أبدا.
           *[other] هناك { $cards } ورقة يعيق بعضها بعضا، فلن تتحرك أي منها أبدا.
        }
link-on-target = يجب وضع { CARD($card) } على { CARD($other) }، لكن الورقة { CARD($other) } مقلوبة تحتها، فلن تنكشف أبدا
link-buried = يجب وضع { CARD($card) } على { CARD($other) }، لكن { CARD($other) } تحت { $rest }
link-face-down = الورقة { CARD($card) } مقلوبة تحت { CARD($other) }
link-rides = يجب وضع { CARD($card) } على { CARD($other) }، لكن الورقة { CARD($other) } فوقها، ولا يمكن إبعادها قبل نقل { $rest }
link-king = الورقة { CARD($card) } عالقة: لا يمكن إفراغ عمود لها، ولا إكمال تسلسلها في مكانها
link-in-reserve = يجب وضع { CARD($card) } على { CARD($other) }، لكن الورقة { CARD($other) } ما زالت في المخزون
link-no-space = يستحيل إفراغ أي عمود
link-unreachable = لن تصل { CARD($card) } إلى { CARD($other) } أبدا، كيفما كان استخدام الأعمدة الفارغة
link-none-first =
    { $count ->
        [one] لن تتحرك الورقة { $cards } أبدا، لأنها تسد كل مكان يمكن نقلها إليه
        [two] هاتان الورقتان تعيق كل منهما الأخرى، فلن تتحرك أي منهما أبدا: { $cards }
       *[other] هذه الأوراق يعيق بعضها بعضا، فلن تتحرك أي منها أبدا: { $cards }
    }
link-none-last =
    { $count ->
        [one] يجب نقل { $cards }، لكنها ستترك خلفها ورقة يستحيل أن توضع عليها أي ورقة أخرى
        [two] لا يمكن نقل { $cards } كلتيهما: فآخر ما يتحرك منهما يترك خلفه ورقة يستحيل أن توضع عليها أي ورقة أخرى
       *[other] لا يمكن نقل { $cards } كلها: فآخر ما يتحرك منها يترك خلفه ورقة يستحيل أن توضع عليها أي ورقة أخرى
    }


## The solver's other reasons

reason-win =
    { $moves ->
        [0] انتهت الجولة بالفوز بالفعل
        [one] تكفي حركة واحدة للفوز
        [two] تكفي حركتان للفوز
        [few] تكفي { $moves } حركات للفوز
       *[other] تكفي { $moves } حركة للفوز
    }
reason-searched = شمل البحث كل طرق اللعب، ولا يؤدي أي منها إلى الفوز
reason-budget = بلغ البحث حده الأقصى من الوضعيات، وهو { $nodes }
reason-cancelled = تم إلغاء البحث


## The coach: why a move lost

cause-none = لا يوجد سبب بسيط: جرب المدرب كل طرق المتابعة، وكلها تنتهي بالخسارة.
cause-gave-space =
    { $played ->
        [no] كانت هذه الحركة ستعطي العمود الفارغ للورقة { CARD($other) }.
       *[yes] أعطت هذه الحركة العمود الفارغ للورقة { CARD($other) }.
    }
cause-needed-space = وكان يجب أن تشغله الورقة { CARD($card) } أولا.
cause-topped =
    { $played ->
        [no] كانت هذه الحركة ستحبس { CARD($card) } تحت { CARD($other) }، وهي الورقة التي يجب وضع { CARD($card) } عليها.
       *[yes] حبست هذه الحركة { CARD($card) } تحت { CARD($other) }، وهي الورقة التي يجب وضع { CARD($card) } عليها.
    }
cause-topped-later = كانت هذه الحركة ستحبس { CARD($card) } لاحقا تحت { CARD($other) }، وهي الورقة التي يجب وضع { CARD($card) } عليها.
cause-move-first = كان يجب نقل { CARD($card) } أولا.
cause-too-soon = لم يكن وقت توزيع المخزون قد حان.
cause-reserve-fills = كان المخزون سيحرم الورقة { CARD($card) } من أي عمود فارغ.
cause-reserve-topped =
    { $played ->
        [no] كان المخزون سيحبس { CARD($card) } تحت { CARD($other) }، وهي الورقة التي يجب وضع { CARD($card) } عليها.
       *[yes] أدى توزيع المخزون إلى حبس { CARD($card) } تحت { CARD($other) }، وهي الورقة التي يجب وضع { CARD($card) } عليها.
    }
cause-reserve-topped-later = كان المخزون سيحبس { CARD($card) } لاحقا تحت { CARD($other) }، وهي الورقة التي يجب وضع { CARD($card) } عليها.
cause-reserve-covered =
    { $played ->
        [no] كان المخزون سيضع { CARD($cover) } على { CARD($other) }، وهي الورقة التي يجب وضع { CARD($card) } عليها.
       *[yes] أدى توزيع المخزون إلى وضع { CARD($cover) } على { CARD($other) }، وهي الورقة التي يجب وضع { CARD($card) } عليها.
    }
cause-changed-landing =
    { $played ->
        [no] كانت هذه الحركة ستغير الأوراق التي سيغطيها المخزون.
       *[yes] غيرت هذه الحركة الأوراق التي سيغطيها المخزون.
    }
cause-landing-fills = وعندها لن يترك عمودا فارغا للورقة { CARD($card) }.
cause-landing-tops = وعندها سيحبس { CARD($card) } تحت { CARD($other) }، وهي الورقة التي يجب وضع { CARD($card) } عليها.
cause-landing-covers = وعندها سيغطي { CARD($other) }، وهي الورقة التي يجب وضع { CARD($card) } عليها.
cause-gave-target =
    { $played ->
        [no] كانت هذه الحركة ستضع { CARD($cover) } على { CARD($other) }، وهذا مكان يجب أن تشغله ورقة أخرى أولا.
       *[yes] وضعت هذه الحركة { CARD($cover) } على { CARD($other) }، وهذا مكان كان يجب أن تشغله ورقة أخرى أولا.
    }
cause-moved-too-soon =
    { $played ->
        [no] كانت هذه الحركة ستأتي قبل أوانها.
       *[yes] جاءت هذه الحركة قبل أوانها.
    }
cause-deal-first = كان يجب توزيع المخزون أولا.


## The coach: Review

finding-won =
    { $traps ->
        [0] لقد فزت.
        [one] لقد فزت، وتجنبت حركة خاسرة واحدة.
        [two] لقد فزت، وتجنبت حركتين خاسرتين.
        [few] لقد فزت، وتجنبت { $traps } حركات خاسرة.
       *[other] لقد فزت، وتجنبت { $traps } حركة خاسرة.
    }
finding-still-winnable = ما زال الفوز بهذه الجولة ممكنا.
finding-never-winnable = لم يكن الفوز بهذه الجولة ممكنا منذ البداية.
finding-undecided = لم يستطع المدرب أن يعرف هل ما زال الفوز بهذه الجولة ممكنا.
finding-lost-sometime = لم يعد الفوز بهذه الجولة ممكنا، لكن المدرب لم يعرف منذ متى.
finding-mistake = بعد الحركة { $number } ({ move-name }) لم يعد الفوز ممكنا.
finding-bad-luck = كانت الحركة { $number } ({ move-name }) معقولة، لكنها أدت إلى الخسارة بسبب الأوراق المقلوبة.
finding-would-keep = كان الفوز سيبقى ممكنا بهذه الحركات:
review = مراجعة
    .move = الحركة { $number }: { move-name }.
    .winnable = ما زال الفوز ممكنا.
    .unwinnable = الفوز غير ممكن.
    .undecided = لم يستطع المدرب أن يعرف هل الفوز ممكن.
    .already-lost = كانت الجولة خاسرة بالفعل، لكن ذلك لم يكن ظاهرا لك.
    .hidden = ما الأوراق المقلوبة؟
    .why-lost = سبب الخسارة
    .winning = حركات رابحة
    .these-keep = يبقى الفوز ممكنا بهذه الحركات: { $moves }.
    .hindsight = لا يعرف ذلك إلا من اطلع على الأوراق المقلوبة.
    .trap =
        { $count ->
            [1] تجنبت هنا فخا. هذه الحركة كانت ستؤدي إلى الخسارة: { $moves }. يمكنك تجربتها لمعرفة السبب.
            [two] تجنبت هنا فخا. هاتان الحركتان كانتا ستؤديان إلى الخسارة: { $moves }. يمكنك تجربة إحداهما لمعرفة السبب.
           *[other] تجنبت هنا فخا. هذه الحركات كانت ستؤدي إلى الخسارة: { $moves }. يمكنك تجربة إحداها لمعرفة السبب.
        }
    .others =
        { $others ->
            [one] حركة أخرى
            [two] حركتان أخريان
            [few] { $others } حركات أخرى
           *[other] { $others } حركة أخرى
        }
    .losing-move = الحركة الخاسرة
    .why-not = لماذا لا؟
    .next-trap = الفخ التالي
    .first-trap = الفخ الأول
    .next-mistake = الخطأ التالي
    .first-mistake = الخطأ الأول
    .settles-nothing = يمكن أن تعود هذه الورقة إلى مكانها، فالاختيار الحاسم لم يأت بعد. يمكنك تجربة الحركة التالية.
that-loses = بعد هذه الحركة لا يمكن الفوز.
review-keeps = نعم، يبقى الفوز ممكنا بعد هذه الحركة.
    .offer = يبقى الفوز ممكنا بعد الحركات التي جربتها في المراجعة.
    .keep = المتابعة من هنا
review-wins = لقد فزت! هذه الحركات تكمل الجولة.
    .offer = وجدت طريقا إلى الفوز في المراجعة. يمكنك اعتماده فوزا مع مساعدة.
    .keep = اعتماد هذا الفوز
timeline = مسار الجولة
    .end = بعد الحركة الأخيرة
    .previous = الحركة السابقة
    .next = الحركة التالية


## The coach: skill and luck

skill = المهارة
    .percent = { $percent }%
    .figure = المهارة { $percent }%
    .meaning = المهارة 100% إن خلا لعبك من أي خطأ واضح، وكل خطأ يخفضها. والحظ فوق الصفر إن ساعدتك الأوراق المقلوبة، وتحته إن عاكستك. ويبين الرسم فرصة الفوز للاعب جيد لا يطلع على الأوراق المقلوبة.
luck =
    { $size ->
        [few] الحظ { $points } نقاط
       *[other] الحظ { $points } نقطة
    }
odds = بحسب ما كان ظاهرا، كانت فرصة الفوز { $percent }%.
    .mistake = خفضت هذه الحركة فرصة فوزك من { $before }% إلى { $after }%.
    .fatal = بحسب ما كان ظاهرا فقط، خفضت هذه الحركة فرصة فوزك من { $before }% إلى { $after }%.
    .better = كانت هناك حركة أفضل: { move-name }.
    .hinted = اقترح عليك المدرب هذه الحركة بعد اطلاعه على الأوراق المقلوبة.
    .slip = هفوة صغيرة: انخفضت فرصة فوزك من { $before }% إلى { $after }%. وهذا لا يخفض مهارتك.
    .swing = الأوراق التي انكشفت غيرت فرصة فوزك من { $before }% إلى { $after }%.
trial-best = نعم. بحسب ما هو ظاهر، لا توجد حركة أفضل.
trial-sound = بحسب ما هو ظاهر، هذه الحركة ليست خطأ.
trial-mistake = هذه الحركة تخفض فرصة فوزك من { $before }% إلى { $after }%.
compare = مقارنة الحركات
    .move = ‏{ move-name } ({ $percent }%)
    .all = يمكنك لعب أي حركة لتجربتها. فرص الفوز: { $moves }.
    .idle = هذه الحركات يمكن عكسها فورا، فلا ضرر منها: { $moves }.
story-won =
    { $worst ->
        [0] فزت دون أي خطأ واضح.
       *[other] فزت، لكنك جازفت دون حاجة في الحركة { $worst }.
    }
story-so-far =
    { $worst ->
        [0] ليس في لعبك خطأ واضح حتى الآن.
       *[other] أسوأ أخطائك حتى الآن كان في الحركة { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] ليس الذنب ذنبك: ما كان لأحد أن يفوز بهذه التوزيعة.
       *[other] ما كان لأحد أن يفوز بهذه التوزيعة، لكن الحركة { $worst } كانت خطأ بحسب ما ظهر لك.
    }
story-bad-luck =
    { $worst ->
        [0] لم يكن في لعبك خطأ واضح. ضاعت الجولة في الحركة { $lost } بسبب ترتيب الأوراق المقلوبة.
       *[other]
            { $focus ->
                [0] ضاعت الجولة في الحركة { $lost } بسبب ترتيب الأوراق المقلوبة. وبعد ذلك أخطأت في الحركة { $worst }.
               *[other]
                    { $same ->
                        [1] كانت الحركة { $focus } أسوأ أخطائك. ثم ضاعت الجولة في الحركة { $lost } بسبب ترتيب الأوراق المقلوبة.
                       *[other] كانت الحركة { $focus } خطأ، والحركة { $worst } خطأ أسوأ. وبينهما ضاعت الجولة بسبب ترتيب الأوراق المقلوبة.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] ضاعت هذه الجولة بسبب خطأ في الحركة { $lost }.
       *[other] ضاعت هذه الجولة بسبب خطأ في الحركة { $lost }، لكن الحركة { $focus } قبلها كانت أشد ضررا بفرصة فوزك.
    }


## The coach: why a move was a mistake

why-move = { move-name.order }
why-none = أما { why-move } فلا يؤدي إلى ذلك.
why-no-reason = لا يوجد سبب بسيط: لا يظهر الفرق إلا بعد حركات كثيرة.
why-turns-up = { why-move } يكشف ورقة مقلوبة.
why-leads-to-turn-up = { why-move } يتيح وضع { CARD($second) } على { CARD($first) }، وهذا يؤدي إلى كشف ورقة مقلوبة.
why-empties = { why-move } يترك عمودا فارغا.
why-leads-to-empty = { why-move } يتيح وضع { CARD($second) } على { CARD($first) }، وهذا يؤدي إلى إفراغ عمود.
why-readies = { why-move } يتيح توزيع المخزون على آس أو عمود فارغ، فلا يعيق شيئا هناك.
why-unburies = { why-move } يتيح إخراج { CARD($first) } من تحت { CARD($second) }، وهي الورقة التي يجب وضع { CARD($first) } عليها.
why-frees = { why-move } يتيح وضع { CARD($second) } على { CARD($first) }.
why-shows-reserve = توزيع المخزون يكشف لك ثلاث أوراق أخرى قبل الاختيار.
why-wastes-space = { why-move } يشغل عمودا فارغا، ولا يؤدي إلى كشف ورقة مقلوبة ولا إلى إفراغ عمود آخر.
why-takes-kings-space = { why-move } يشغل عمودك الفارغ الوحيد، وما زال بين الأوراق المقلوبة ملك آخر.
why-takes-last-space = { why-move } يشغل عمودك الفارغ الوحيد.
why-takes-space = { why-move } يشغل عمودا فارغا.
why-covers = توزيع المخزون يغطي { CARD($first) }، وهي الورقة التي يجب وضع { CARD($second) } عليها.
why-deals = توزيع المخزون يستهلك فرصتك الوحيدة لتوزيعه، وقد تكون أنفع لك لاحقا.
why-unreadies = { why-move } يحرمك من آس أو عمود فارغ كان يمكن توزيع المخزون عليه دون ضرر.
why-buries = { why-move } يحبس { CARD($first) } تحت { CARD($second) }، وهي الورقة التي يجب وضع { CARD($first) } عليها.
why-takes-target = { why-move } يغطي { CARD($first) }، وقد يلزم أن توضع عليها ورقة ما زالت مقلوبة.
why-piles = { why-move } يكدس مزيدا من الأوراق فوق أوراق مقلوبة.
why-turns-up-in =
    { $moves ->
        [1] { why-move } يكشف ورقة مقلوبة فورا.
        [two] { why-move } يؤدي إلى كشف ورقة مقلوبة في حركتين.
       *[other] { why-move } يؤدي إلى كشف ورقة مقلوبة في { move-count }.
    }
why-chain =
    { $moves ->
        [1] { why-move } لا يتيح أي حركة أخرى ظاهرة لك.
        [two] { why-move } يبدأ سلسلة من حركتين، الأولى تتيح الثانية.
       *[other] { why-move } يبدأ سلسلة من { move-count }، كل منها تتيح التالية.
    }


## The method

habit = عادة مفيدة: «{ $habit }».
habit-lead-somewhere = لعب حركات تفتح الطريق
    .rule =
        { $hidden ->
            [no] الأفضل اختيار حركة تترك عمودا فارغا، أو تزيح ما يغطي ورقة يمكن وضع أخرى عليها.
           *[yes] الأفضل اختيار حركة تؤدي إلى كشف ورقة مقلوبة. فإن لم توجد، فحركة تترك عمودا فارغا، أو تزيح ما يغطي ورقة يمكن وضع أخرى عليها.
        }
habit-open-up = إفساح المجال على الطاولة
    .rule = الأفضل اختيار حركة تؤدي إلى كشف ورقة مقلوبة أو إلى إفراغ عمود.
habit-turn-up = الإسراع بكشف الأوراق
    .rule = الأفضل اختيار الحركة التي تؤدي إلى كشف ورقة مقلوبة بأقل عدد من الحركات.
habit-keep-unburied = تجنب حبس الأوراق
    .rule = الأفضل عدم حبس ورقة تحت الورقة التي يجب أن توضع هي عليها، كحبس الأربعة تحت الخمسة. وإن حدث ذلك، فالأفضل نقل الكومة عنها متى أمكن.
habit-keep-spaces = ادخار الأعمدة الفارغة
    .rule =
        { $hidden ->
            [no] الأفضل عدم شغل عمود فارغ، إلا إذا أدى ذلك إلى إفراغ عمود آخر.
           *[yes] الأفضل عدم شغل عمود فارغ، إلا إذا أدى ذلك إلى كشف ورقة مقلوبة أو إفراغ عمود آخر.
        }
habit-save-targets = ترك مكان للأوراق المقلوبة
    .rule = الأفضل عدم تغطية ورقة قد توضع عليها لاحقا ورقة ما زالت مقلوبة.
habit-long-chain = تفضيل السلاسل الطويلة
    .rule = الأفضل اختيار الحركة التي تبدأ أطول سلسلة من الحركات. ولا حاجة إلى العد بعد خمس حركات.
habit-hold-reserve = الاستعداد للمخزون
    .rule = الأفضل تأجيل توزيع المخزون، ومحاولة جعل الأعمدة الثلاثة الأولى من اليسار فارغة أو منتهية بآس، فالآس لا توضع عليه أي ورقة أصلا.


## Puzzles

puzzles = الألغاز
    .not-loaded = عذرا، تعذر تحميل جزء من اللعبة. يرجى تحديث الصفحة.
puzzle = اللغز { $number } · { grade-name }
    .own = خطأ من أخطائك
    .lose = أي حركة تؤدي إلى الخسارة؟ المطلوب لعبها. يبقى الفوز ممكنا بعد أي حركة غيرها.
    .win = المطلوب الفوز من هنا.
    .best = المطلوب إيجاد أفضل حركة.
    .mistake = أخطأت هنا في إحدى جولاتك. المطلوب إيجاد حركة أفضل.
    .not-best = لا، هناك حركة أفضل من { move-name.order }.
    .shown-best = أفضل حركة هي { move-name.order }.
    .settles-nothing = يمكن أن تعود هذه الورقة إلى مكانها فورا، فالمطلوب اختيار حركة أخرى.
    .played = في جولتك اخترت { move-name.order }.
    .next = اللغز التالي
    .show-answer = عرض الحل
    .play-marked = المطلوب لعب الحركة المشار إليها.
    .solved = تم الحل.
    .followed = هذا هو الحل.
    .trap = كان الفخ في { move-name.order }.
    .see-trap = عرض الفخ
    .hint = ماذا عن هذه الحركة: { move-name }؟ ما الذي ستعيقه؟
    .found-loser = تم الحل: { move-name.order } يؤدي إلى الخسارة.
    .shown-loser = الحركة الخاسرة هي { move-name.order }.
    .keeps = لا، يبقى الفوز ممكنا بعد { move-name.order }، لذا تم التراجع عن هذه الحركة.
    .go-on = أحسنت. والآن إلى الفوز.
    .share = مشاركة هذا اللغز
    .shared = { $site }، اللغز { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] الهدف: الترتيب من الملك إلى الآس، أحمر على أسود وأسود على أحمر.
       *[other] الهدف: ترتيب كل نوع (بستوني على بستوني) من الملك إلى الآس.
    }
    .face-down = أوراق مقلوبة
    .lesson = درس في دقيقة
lesson = الدرس
    .step = { $number } من { $total } · { $words }
    .target =
        { $suits ->
            [alternating] لا توضع الورقة إلا على ورقة من اللون الآخر أكبر منها بواحد، بشرط ألا تكون الورقة الأكبر مغطاة.
           *[other] لا توضع الورقة إلا على ورقة من نوعها أكبر منها بواحد، بشرط ألا تكون الورقة الأكبر مغطاة.
        } يمكنك النقر على { CARD($card) } في العمود 2 من اليسار لوضعها على { CARD($target) }، أو سحبها إليها.
    .block = الورقة المغطاة تنتقل أيضا، وتأخذ معها كل ما فوقها. يمكنك النقر على { CARD($card) } في العمود 7 من اليسار لوضعها على { CARD($target) }.
    .space =
        { $space ->
            [any-card] العمود الفارغ يقبل أي ورقة.
           *[king] العمود الفارغ لا يقبل إلا الملك.
        } يمكنك النقر على الورقة { CARD($card) } لنقلها إلى العمود 2 من اليسار.
    .fold = الأوراق المرتبة بالفعل، من { CARD("QH") } نزولا إلى { CARD("9H") } مثلا، تنطوي في شريط واحد داكن.
    .reserve = الكومة المقلوبة في الزاوية العليا هي المخزون. يمكنك النقر عليها، مرة واحدة في الجولة، لتوزيع ورقة على كل من الأعمدة الثلاثة الأولى من اليسار.
    .spare = الورقتان في الزاوية العليا هما المخزون، ولك لعب كل منهما متى توفر لها مكان. يمكنك النقر على { CARD($card) } لوضعها على { CARD($target) }.
    .run =
        يمكنك النقر على الورقة { CARD($card) } في العمود 4 من اليسار لوضعها على { CARD($target) }. { $suits ->
            [alternating] حين يكتمل تسلسل من الملك إلى الآس يغادر الطاولة، وبأربعة تسلسلات يتحقق الفوز.
           *[other] حين يكتمل تسلسل من نوع واحد، من الملك إلى الآس، يغادر الطاولة، وبأربعة تسلسلات يتحقق الفوز.
        }
    .trap = بعض الحركات يؤدي إلى الخسارة. لتجربة إحداها، يمكنك النقر على { CARD($card) } في العمود 4 من اليسار لوضعها على { CARD($target) }.
    .done = هذه هي القواعد. بعض الحركات يؤدي إلى الخسارة، فالأفضل التفكير مسبقا. زر «تراجع» يلغي أي حركة.
    .over = انتهى الدرس. يمكنك الآن اختيار «بدء اللعب».
    .undo = وفي أثناء اللعب، يمكنك إلغاء الحركة بزر «تراجع».
    .other-move = هذه الحركة مسموح بها أيضا، لكن المطلوب الآن هو الحركة المشار إليها.
    .skip = تخطي
    .start-playing = بدء اللعب


## The guide

guide = طريقة اللعب
    .rules = القواعد
    .method = الخطة
    .relatives = ألعاب شبيهة
guide-goal = الهدف
    .text =
        { $suits ->
            [alternating] ترتيب الأوراق تنازليا من الملك إلى الآس، بالتناوب بين الأحمر والأسود. يغادر التسلسل المكتمل الطاولة تلقائيا، وبأربعة تسلسلات يتحقق الفوز.
           *[other] ترتيب أوراق النوع الواحد (بستوني على بستوني) تنازليا من الملك إلى الآس. يغادر التسلسل المكتمل الطاولة تلقائيا، وبأربعة تسلسلات يتحقق الفوز.
        }
guide-moving = نقل الأوراق
    .text =
        { $suits ->
            [alternating] يمكنك نقل أي ورقة مكشوفة بالنقر أو السحب، مهما كثرت الأوراق فوقها، فتأخذ معها كل ما يغطيها. وتوضع على ورقة من اللون الآخر أكبر منها بواحد، تقع في نهاية عمود آخر. وإن تعددت الخيارات، فالنقر يختار الأنسب أو يسألك، والسحب يترك لك الاختيار دائما.
            [four] يمكنك نقل أي ورقة مكشوفة بالنقر أو السحب، مهما كثرت الأوراق فوقها، فتأخذ معها كل ما يغطيها. وتوضع على ورقة من نوعها (بستوني على بستوني، وكبة على كبة) أكبر منها بواحد، بشرط أن تقع تلك الورقة في نهاية عمود آخر. والضغط المطول على ورقة يريك أين يجب وضعها.
           *[other] يمكنك نقل أي ورقة مكشوفة بالنقر أو السحب، مهما كثرت الأوراق فوقها، فتأخذ معها كل ما يغطيها. وتوضع على ورقة من نوعها (بستوني على بستوني) أكبر منها بواحد، تقع في نهاية عمود آخر. وإن تعددت الخيارات، فالنقر يختار الأنسب أو يسألك، والسحب يترك لك الاختيار دائما.
        }
guide-losing = كيف تضيع الجولة
    .text =
        { $reserve ->
            [face-up] تصل الجولة إلى طريق مسدود حين لا يمكن نقل أي ورقة.
           *[dealt] تصل الجولة إلى طريق مسدود حين يفرغ المخزون ولا يمكن نقل أي ورقة.
        } لا توضع أي ورقة على الآس، ولا تنتقل ورقة إلى أخرى في عمودها نفسه. والتراجع متاح بلا حدود.
guide-spaces = الأعمدة الفارغة
    .text =
        { $space ->
            [any-card] يقبل العمود الفارغ أي ورقة مكشوفة مع ما فوقها، حتى لو كانت مرتبة بالفعل. النقر يضع الورقة على ورقة أكبر منها بواحد إن أمكن، وإلا نقلها إلى عمود فارغ. والسحب يترك لك الاختيار.
           *[king] لا يقبل العمود الفارغ إلا الملك، مع ما فوقه.
        }
guide-reserve = المخزون
    .text =
        { $reserve ->
            [face-up] أوراقه مكشوفة، ويمكنك لعبها واحدة واحدة متى توفر لها مكان. ولا يمكن وضع أي ورقة عليها.
           *[dealt] يمكنك توزيعه مرة واحدة، في أي وقت: فيضع ورقة على كل من الأعمدة الثلاثة الأولى من اليسار. لا رجعة في ذلك عند اللعب بورق حقيقي، أما هنا فيمكنك استرجاعه بزر «تراجع».
        }
guide-winnable = من يعرف كل الأوراق يستطيع الفوز في { $percent }% من توزيعات «{ $rules }». ويختار زر «{ new-deal }» توزيعة يمكن الفوز بها، إلا إذا غيرت ذلك في «{ settings }».
guide-method =
    { $reserve ->
        [face-up] يمكنك البدء بالنظر في كل الحركات المتاحة.
       *[dealt] يمكنك البدء بالنظر في كل الحركات المتاحة، ومنها توزيع المخزون.
    } يلي ذلك الإبقاء على الحركات الأنسب للعادة الأولى، ثم الإبقاء من بينها على الحركات الأنسب للعادة الثانية، وهكذا. وفي النهاية يمكنك لعب أي حركة من الحركات الباقية.
    .try = تجربة وضعية
    .wins = نسبة الفوز في كل توزيعات «{ $rules }» هي { $random }% باللعب العشوائي، و{ $method }% بهذه الخطة، و{ $best }% لأفضل لاعب آلي لدينا دون اطلاع على الأوراق المقلوبة.
guide-chain = سلاسل الحركات
    .text = قد تزيح حركة ما يغطي ورقة، فيصبح وضع ورقة ثانية عليها ممكنا. وقد تتيح هذه الحركة الثانية حركة ثالثة، وهكذا. ومن هذه الحركات تتكون سلسلة. فإذا انتهت السلسلة بكشف ورقة، قلنا إن حركتها الأولى «تؤدي إلى» كشف ورقة. وهنا يمكن نقل الأوراق الثلاث المحاطة بإطار واحدة تلو الأخرى.
guide-cousins = بين العنكبوت ويوكون
    .text = في لعبة العقرب يتحقق الفوز بالتسلسلات، كما في العنكبوت، وتنتقل أي ورقة مع كل ما يغطيها، كما في يوكون.
    .rates = تسهل لعبة العنكبوت أو تصعب بحسب عدد أنواع الورق فيها. ونسب الفوز المتداولة، ولم نقسها بأنفسنا، هي نحو 33% للعنكبوت بنوع واحد، و5% للعنكبوت بأربعة أنواع، و25% ليوكون.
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
cousins-moves = ما يمكن نقله
    .scorpion = أي ورقة مكشوفة، مع كل ما يغطيها
    .spider = الأوراق المرتبة من نوع واحد فقط
    .yukon = أي ورقة مكشوفة، مع كل ما يغطيها
cousins-won = الفوز
    .scorpion = بأربعة تسلسلات، كل منها من نوع واحد
    .spider = بثمانية تسلسلات، كل منها من نوع واحد
    .yukon = ببناء أربع كومات تصاعديا من الآس
