#include "simulation/hitfinder.h"
#include "simulation/stage.h"
#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

/// The frame loop as the specification words it: ask about every pair, every time.
class AllPairs final : public HitFinder {
public:
    AllPairs(const Stage& stage, const PairLedger& ledger) : m_stage(stage), m_ledger(ledger) {}

    void beginFrame() override {}
    void update(std::span<const ObjectId> /*changed*/) override {}

    void takeEarliest(std::vector<Hit>& hits) override
    {
        hits.clear();
        for (ObjectId a = 0; a < m_stage.program().objectCount(); ++a) {
            for (ObjectId b = -4; b < m_stage.program().objectCount(); b = b == -1 ? a + 1 : b + 1) {
                if (const auto hit = predict(m_stage, m_ledger, {a, b}))
                    hits.push_back(*hit);
            }
        }
        std::ranges::stable_sort(hits, {}, [](const Hit& hit) { return hit.contact.time; });
        const double instant = m_stage.physics().instant;
        while (hits.size() > 1 && (instant == 0 || hits.back().contact.time > hits.front().contact.time + instant))
            hits.pop_back();
    }

    void findNear(const Box& /*box*/, ObjectId /*seeker*/, NameId /*objectClass*/,
                  std::vector<ObjectId>& found) override
    {
        found.resize(m_stage.program().objects.size());
        std::iota(found.begin(), found.end(), 0);
    }

private:
    const Stage& m_stage;
    const PairLedger& m_ledger;
};

/// The plain loop is made anew for each frame, so nothing that the real one keeps between frames can matter.
void compare(bool exact)
{
    constexpr int frames = 40;
    const Game game = anyGame(exact);
    const Script keys = anyKeys(frames);
    RC_LOG() << game.xml() << '\n' << writeKeys(keys.keys);
    const auto program = compiled(game.xml());
    Simulation quick(*program, startingWorld(*program));
    for (int frame = 1; frame <= frames; ++frame) {
        Simulation plain(*program, quick.world(), [](Stage& stage, const PairLedger& ledger) {
            return std::make_unique<AllPairs>(stage, ledger);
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
        QVERIFY(rc::check([] { compare(false); }));
    }
    void exactAgrees()
    {
        QVERIFY(rc::check([] { compare(true); }));
    }
};

CAROM_SUITE(AllpairsTest)

} // namespace

#include "tst_allpairs.moc"
