#include "simulation/hitfinder.h"
#include "simulation/liveworld.h"
#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

/// The frame loop as the specification words it: ask about every pair, every time.
class AllPairs final : public HitFinder {
public:
    AllPairs(const LiveWorld& live, const PairLedger& ledger) : m_live(live), m_ledger(ledger) {}

    void beginFrame(std::span<const ObjectId> /*sheltered*/) override {}
    void update(std::span<const ObjectId> /*changed*/) override {}

    void takeEarliest(std::vector<Hit>& hits) override
    {
        hits.clear();
        for (ObjectId a = 0; a < m_live.program().objectCount(); ++a) {
            for (ObjectId b = -4; b < m_live.program().objectCount(); b = b == -1 ? a + 1 : b + 1) {
                if (const auto hit = predict(m_live, m_ledger, {a, b}))
                    hits.push_back(*hit);
            }
        }
        std::ranges::stable_sort(hits, {}, [](const Hit& hit) { return hit.contact.time; });
        const double instant = m_live.physics().instant;
        while (hits.size() > 1 && (instant == 0 || hits.back().contact.time > hits.front().contact.time + instant))
            hits.pop_back();
    }

    void findNear(const Box& /*box*/, ObjectId /*seeker*/, NameId /*objectClass*/,
                  std::vector<ObjectId>& found) override
    {
        found.resize(m_live.program().objects.size());
        std::iota(found.begin(), found.end(), 0);
    }

private:
    const LiveWorld& m_live;
    const PairLedger& m_ledger;
};

/// The plain loop is made anew for each frame, so nothing that the real one keeps between frames can matter.
void compare(const Game& game, int frames = 40)
{
    const Script keys = anyKeys(frames);
    RC_LOG() << game.xml() << '\n' << writeKeys(keys.keys);
    const auto program = compiled(game.xml());
    Simulation quick(*program, startingWorld(*program));
    for (int frame = 1; frame <= frames; ++frame) {
        Simulation plain(*program, quick.world(), [](LiveWorld& live, const PairLedger& ledger) {
            return std::make_unique<AllPairs>(live, ledger);
        });
        FrameLog expected;
        FrameLog got;
        plain.step(keys.keys.in(frame), &expected);
        quick.step(keys.keys.in(frame), &got);
        const auto essence = [](const HitRecord& each) {
            return std::tuple(each.hit.pair, each.hit.contact.time, each.hit.contact.side);
        };
        RC_ASSERT(std::ranges::equal(got.hits, expected.hits, {}, essence, essence));
        RC_ASSERT(quick.world() == plain.world());
    }
}

class AllpairsTest : public QObject {
    Q_OBJECT

private slots:
    void classicAgrees()
    {
        QVERIFY(rc::check([] { compare(anyGame(false)); }));
    }
    void exactAgrees()
    {
        QVERIFY(rc::check([] { compare(anyGame(true)); }));
    }
    void whatHasStoodStillInAHeapIsStillHit()
    {
        Game game{.things = {}, .exact = true, .window = {400, 400}};
        for (int at = 0; at < 6; ++at)
            game.things.push_back(
                {fmt::format("p{}", at), box(), {11.0 * at, 100}, {-5, 0}, rule("stick") + edgeRule("all", "stick")});
        game.things.push_back({"shot", box(2, 2), {4, 0}, {0, 1}, rule("die")});
        QVERIFY(!Play(game).frames(120)["shot"].alive);
    }
    void aPileAgrees()
    {
        QVERIFY(rc::check([] {
            RC_SUCCEED_IF(!oneIn(25)); // the plain loop takes a second over each
            Game game = anyGame(false);
            for (int at = 0; at < 50; ++at)
                game.things.push_back({fmt::format("piled{}", at),
                                       oneIn(2) ? box(30, 30) : disc(15),
                                       {anyBetween(100, 115), anyBetween(100, 115)},
                                       {anyBetween(-9, 9), anyBetween(-9, 9)},
                                       rule(oneIn(10) ? anyWord({"die", "stop", "reset", "carry"}) : "bounce")});
            compare(game, 2);
        }));
    }
    void aHeapAmongOtherThingsAgrees()
    {
        QVERIFY(rc::check([] {
            RC_SUCCEED_IF(!oneIn(4));
            Game game = anyGame(true);
            for (int at = 0; at < 16; ++at) {
                const auto [row, column] = std::div(at, 4);
                game.things.push_back(
                    {.name = fmt::format("heaped{}", at),
                     .shape = oneIn(3) ? box(14, 14) : disc(7),
                     .at = {90 + 16.0 * column + anyBetween(0, 2), 110 + 16.0 * row},
                     .rules = rule("stick", "class='heap'") + edgeRule("all", "stick")
                         + (oneIn(4) ? rule(anyWord({"stick", "die", count("o0")}), "class='red'") : ""),
                     .kind = "heap",
                     .pull = {0, 0.5}});
            }
            compare(game);
        }));
    }
};

CAROM_SUITE(AllpairsTest)

} // namespace

#include "tst_allpairs.moc"
