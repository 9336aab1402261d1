#include "compiler/symbols.h"
#include "document/markup.h"
#include "document/remarks.h"
#include "document/spelling.h"
#include "editing/arrange.h"
#include "editing/cut.h"
#include "editing/drawkeeper.h"
#include "editing/erase.h"
#include "editing/grouping.h"
#include "editing/rename.h"
#include "editing/rules.h"
#include "editing/values.h"
#include "tests/support/gamekit.h"
#include "widgets/core/selection.h"

using namespace carom;
using namespace carom::testing;

namespace {

/// A game being edited, without a window.
struct Edited {
    explicit Edited(std::string xml) : document({std::move(xml)})
    {
        program = draws.compile().program;
        QObject::connect(&document, &Document::changed, [this] { program = draws.compile().program; });
    }

    QString text() const { return qt(document.tree().text()); }
    Element piece(const std::string& name) const { return piecesNamed(document.tree(), {name}).at(0); }
    void erase(const std::vector<Element>& elements)
    {
        document.apply("delete", [&] { editing::erase(document, compiler, elements); });
    }

    /// Where every object is, frame after frame.
    std::vector<double> play(const Script& keys = {}, int frames = 1) const
    {
        Simulation simulation(*program, startingWorld(*program));
        std::vector<double> seen;
        for (int frame = 1; frame <= frames; ++frame) {
            simulation.step(keys.keys.in(frame));
            for (const Body& body : simulation.world().bodies)
                seen.insert(seen.end(), {body.position.x, body.position.y, body.size.x, body.alive ? 1.0 : 0.0});
            std::ranges::copy(simulation.world().variables, std::back_inserter(seen));
        }
        return seen;
    }

    Document document;
    Compiler compiler{document.tree(), {}};
    editing::DrawKeeper draws{document, compiler};
    std::shared_ptr<const Program> program;
};

std::vector<Element> everyElement(const Tree& tree, const std::function<bool(Element)>& wanted)
{
    std::vector<Element> found;
    walk(tree.root(), [&](Element each) {
        if (wanted(each))
            found.push_back(each);
    });
    return found;
}

/// With twins to group, random values, and comments and unknown XML strewn about.
std::string anyStrewnGame()
{
    Game game = anyGame(oneIn(2));
    for (int twins = 1; twins <= 2; ++twins) {
        Thing twin = game.things[1];
        twin.name = fmt::format("twin{}", twins);
        twin.at += Vec2{anyOf(0, 1) * 31.0, anyOf(0, 1) * 17.0};
        twin.velocity.x += anyOf(0, 1);
        game.things.insert(game.things.begin() + 1 + twins, twin);
    }
    Tree tree(oneIn(3) ? handmade() : game.xml());
    Edit edit;
    int count = 0;
    const bool unknowns = oneIn(3);
    for (const Element each : everyElement(tree, [](Element any) { return any.word() != Word::Game; })) {
        const auto putAt = [&](std::size_t offset, const std::string& text) { edit += Edit({offset, offset}, text); };
        if (oneIn(12))
            putAt(anyOf<std::size_t>({each.begin(), each.end(), each.content().begin}),
                  fmt::format("{}<!-- kept{}; -->{}", anyWord({"", " ", "\n"}), ++count, anyWord({"", "\n"})));
        if (unknowns && oneIn(60) && each.enclosing({Word::Objects}))
            edit += oneIn(2) ? markup::setAttribute(each, "note", fmt::format("kept{};", ++count))
                             : Edit({each.end(), each.end()}, fmt::format("<note>kept{};</note>", ++count));
        else if (const auto number = plainNumber(each.text());
                 number && each.enclosing({Word::Object}).contains(Word::Grid))
            edit += markup::setText(each,
                                    spell(std::round(*number * 4) / 4)); // so that its cells' places add up exactly
        else if (number && each.word() == Word::X && oneIn(5))
            edit += markup::setXml(each, editing::valueXml(fmt::format("{} to {}", *number, *number + 2)));
    }
    tree.apply(edit.tidied(tree.text()));
    return tree.text();
}

Element anyElement(const Tree& tree, const std::function<bool(Element)>& wanted)
{
    const std::vector<Element> found = everyElement(tree, wanted);
    if (found.empty())
        throw editing::Refusal("there is none");
    return anyOf(found);
}

Element anyOfWord(const Tree& tree, Word word)
{
    return anyElement(tree, [word](Element each) { return each.word() == word; });
}

void anyOperationThatKeepsThePlay(Edited& game, int step)
{
    Document& document = game.document;
    const Tree& tree = document.tree();
    switch (anyOf(0, 6)) {
    case 0:
    case 1: {
        const Element first = oneIn(2) ? anyOfWord(tree, Word::Object) : tree.root().child(Word::Objects).childAt(1);
        std::vector<Element> run{first};
        for (int more = anyOf(0, 2); more > 0 && first.parent().childAt(run.back().index() + 1); --more)
            run.push_back(first.parent().childAt(run.back().index() + 1));
        editing::group(document, run);
        break;
    }
    case 2:
        editing::ungroup(document, anyOfWord(tree, Word::Group));
        break;
    case 3:
        editing::splitGrid(document, *game.program, anyOfWord(tree, Word::Grid).enclosing({Word::Object, Word::Group}));
        break;
    case 4: {
        const auto isNamed = [](Element each) {
            // The variable n is what conditions on a whole class read, so one object cannot rename it alone.
            return each.word() != Word::Window && each.entry().attribute("name") && each.attribute("name") != "n";
        };
        document.change(editing::rename(anyElement(tree, isNamed), fmt::format("fresh{}", step)));
        break;
    }
    case 5:
        document.change(editing::giveOwnSprite(anyOfWord(tree, Word::Member)));
        break;
    default: {
        editing::Cut cut{.before = tree.text()};
        editing::erase(document, game.compiler, {anyOfWord(tree, oneIn(2) ? Word::Object : Word::Member)});
        cut.after = tree.text();
        RC_ASSERT(editing::takeBack(document, cut).has_value());
    }
    }
}

void anyOperationThatChangesThePlay(Edited& game)
{
    Document& document = game.document;
    const Tree& tree = document.tree();
    const Element piece = anyElement(tree, [](Element each) {
        return each.word() == Word::Object || each.word() == Word::Group || each.word() == Word::Member;
    });
    switch (anyOf(0, 7)) {
    case 0:
        document.change(editing::restack({piece}, static_cast<editing::Stacking>(anyOf(0, 3))));
        break;
    case 1:
        document.change(editing::shiftMotion({{piece, {3, 4}}}, oneIn(2) ? Word::Position : Word::Velocity));
        break;
    case 2:
        document.change(editing::toggleGrid(anyOfWord(tree, Word::Sprite)));
        break;
    case 3:
        editing::setShown(document, anyOfWord(tree, Word::State), {piece}, oneIn(2));
        break;
    case 4:
        editing::makeFirst(document, anyOfWord(tree, Word::State));
        break;
    case 5:
        document.change(editing::retarget(anyOfWord(tree, Word::Collision), {"edge", "top"}));
        break;
    case 6:
        document.change(editing::setExactPhysics(tree.root(), oneIn(2)));
        break;
    default: {
        const Element value = anyElement(tree, [](Element each) { return each.entry().text.type != Type::None; });
        document.change(editing::write(tree, {value.begin(), {}}, value.entry().text, anyWord({"", "7", "1 to 2"})));
    }
    }
}

QSet<QString> marksIn(const QString& text)
{
    QSet<QString> marks;
    for (const QRegularExpressionMatch& match : QRegularExpression("kept\\d+;").globalMatch(text))
        marks += match.captured();
    return marks;
}

std::string rocks(const std::string& members)
{
    return replaced(Game{.things = {{.name = "a"}}}.xml(), "</objects>",
                    "<group name='rocks'><sprite>" + box()
                        + "</sprite><position><x><random min='0' max='400'/></x><y>0</y></position>"
                          "<velocity><x>0</x><y>0</y></velocity><collisions><enabled>false</enabled></collisions>"
                        + members + "</group></objects>");
}

class LosslessTest : public QObject {
    Q_OBJECT

private slots:
    void noOperationDropsACommentOrChangesThePlayUnlessThatIsItsPurpose()
    {
        int done = 0;
        QVERIFY(rc::check([&] {
            Edited game(anyStrewnGame());
            const Script keys = anyKeys(30);
            const QSet<QString> marks = marksIn(game.text());
            const std::vector<double> played = game.play(keys, 30);
            const auto attempt = [&](const Document::Steps& steps) {
                try {
                    game.document.apply("step", steps);
                    ++done;
                } catch (const editing::Refusal& refusal) {
                    RC_LOG() << refusal.what() << '\n';
                }
                RC_ASSERT(game.program != nullptr);
            };
            for (int step = 0; step < 6; ++step) {
                attempt([&] { anyOperationThatKeepsThePlay(game, step); });
                RC_LOG() << game.document.tree().text() << '\n';
                RC_ASSERT(marksIn(game.text()) == marks);
                RC_ASSERT_FALSE(game.play(keys, 30) != played);
            }
            const std::string before = game.document.tree().text();
            attempt([&] { anyOperationThatChangesThePlay(game); });
            RC_ASSERT(remarks::Said(game.document.tree().text()).lacks(before).empty());
        }));
        QVERIFY(done > 200);
    }

    void anObjectTakesItsOwnCommentsWithIt_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("goes");
        QTest::newRow("straight above") << "\n<!-- note -->\n" << "\n" << true;
        QTest::newRow("two above, with CRLF") << "\r\n<!-- note\r\n more -->\r\n<!-- note -->\r\n" << "\r\n" << true;
        QTest::newRow("after it on its line") << "\n" << " <!-- note -->\n" << true;
        QTest::newRow("set off by a blank line") << "\n<!-- note -->\n\n" << "\n" << false;
        QTest::newRow("after the one before") << " <!-- note -->\n" << "\n" << false;
        QTest::newRow("below") << "\n" << "\n<!-- note -->\n" << false;
        QTest::newRow("XML commented out") << "\n<!-- <note /> -->\n" << "\n" << false;
    }

    void anObjectTakesItsOwnCommentsWithIt()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(bool, goes);
        const std::string b = Thing{.name = "b"}.xml();
        Edited game(replaced(Game{.things = {{.name = "a"}, {.name = "b"}, {.name = "c"}}}.xml(), b,
                             before.toStdString() + b.substr(1) + after.toStdString()));
        game.document.apply("lower", editing::restack({game.piece("b")}, editing::Stacking::Back));
        QCOMPARE(game.text().indexOf("note") < game.text().indexOf("name='a'"), goes);
        game.document.undo();
        game.erase({game.piece("b")});
        QCOMPARE(game.text().contains("note"), !goes);
    }

    void whatHasNoPlaceAfterwardsIsRefused()
    {
        Edited game(replaced(handmade(), "<grid>", "<grid by='me'>"));
        const QString before = game.text();
        try {
            game.document.apply("split", [&] { editing::splitGrid(game.document, *game.program, game.piece("wall")); });
            QFAIL("it was split");
        } catch (const editing::Refusal& refusal) {
            CAROM_VERIFY_HAS(QString(refusal.what()), "the attribute 'by'");
        }
        QCOMPARE(game.text(), before);
    }

    void theOtherMembersKeepTheirRandomValuesWhenOneGoes()
    {
        Edited game(rocks("<member/><member/><member/>"));
        const auto lefts = [&] {
            std::vector<double> all;
            for (const Object& object : std::span(game.program->objects).subspan(1))
                all.push_back(object.position.x);
            return all;
        };
        const std::vector<double> drawn = lefts();
        game.erase({game.piece("rocks.1")});
        QCOMPARE(lefts(), (std::vector{drawn[1], drawn[2]}));
        game.document.apply("add", markup::insert(game.piece("rocks"), Word::Member, {"<member />"}));
        QVERIFY(lefts()[2] != drawn[2]);
        game.document.undo();
        game.document.undo();
        QCOMPARE(lefts(), drawn);
        QVERIFY(game.draws.kept().empty());
    }

    void aNewKeySteersOnlyWhatItsStateShows_data()
    {
        QTest::addColumn<QString>("shown");
        QTest::addColumn<bool>("steers");
        QTest::newRow("the ship") << "<show object='ship'/>" << true;
        QTest::newRow("a longer name") << "<show object='ship2'/>" << false;
        QTest::newRow("a comment") << "<!-- ship --><show object='ship2'/>" << false;
        QTest::newRow("an entity") << "<show object='&#115;hip'/>" << true;
    }

    void aNewKeySteersOnlyWhatItsStateShows()
    {
        QFETCH(QString, shown);
        QFETCH(bool, steers);
        const Thing ship{.name = "ship", .actions = action("left", "<move direction='left'>2</move>"), .shown = false};
        Edited game(replaced(Game{.things = {ship, {.name = "ship2", .shown = false}}}.xml(), "<shows>",
                             "<shows>" + shown.toStdString()));
        game.document.apply(
            "key", editing::addInput(*game.program, game.document.root().child(Word::States).childAt(0), "left"));
        QCOMPARE(game.text().contains("<trigger"), steers);
    }
};

CAROM_SUITE(LosslessTest)

} // namespace

#include "tst_lossless.moc"
