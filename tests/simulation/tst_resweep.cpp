#include "geometry/pixelchance.h"
#include "geometry/pixels.h"
#include "geometry/separation.h"
#include "geometry/sweep.h"
#include "simulation/dispatch.h"
#include "simulation/hitfinder.h"
#include "simulation/liveworld.h"
#include "simulation/pairledger.h"
#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

/// XMLGameEngine's sweep of a pair over what is `left` of the frame. The contact's time is a share of that.
std::optional<Contact> sweepAsSpecified(const Mover& a, const Mover& b, double left)
{
    const bool pixels = a.shape.pixel || b.shape.pixel;
    const auto touching = [&](double time) {
        return sharePixel(a.shape.moved(a.motion * left * time), b.shape.moved(b.motion * left * time));
    };
    if (const Separation now = separation(a.shape, b.shape, {}); now.gap < 0 && (!pixels || touching(0)))
        return Contact{.normal = now.normal, .side = now.side, .overlapped = true};
    const Vec2 d = a.motion * left - b.motion * left;
    const Reduction pair = reduce(a.shape, b.shape, {});
    const auto outlines = sweep(pair, pair.swapped ? -d : d, 1);
    if (!outlines)
        return std::nullopt;
    const double first = outlines->enter;
    if (!pixels)
        return Contact{.time = first, .side = pair.swapped ? opposite(outlines->side) : outlines->side};

    const int count
        = std::max(1, static_cast<int>(std::ceil(std::max(std::abs(d.x), std::abs(d.y)) * (1 - first) / 0.5)));
    for (int sample = 0; sample <= count; ++sample) {
        double time = first + (1 - first) * sample / count;
        if (!touching(time))
            continue;
        double before = first + (1 - first) * (sample - 1) / count;
        for (int round = 0; sample > 0 && round < 8; ++round) {
            const double middle = (before + time) / 2;
            (touching(middle) ? time : before) = middle;
        }
        const Side across = d.x > 0 ? Side::Left : Side::Right;
        const Side down = d.y > 0 ? Side::Top : Side::Bottom;
        return Contact{.time = time, .side = std::abs(d.x) >= std::abs(d.y) ? across : down};
    }
    return std::nullopt;
}

/// The classic loop, which keeps no prediction and owes nothing to `predict`: after every hit, it sweeps every
/// candidate from where the two then are.
class SweepEverything final : public HitFinder {
public:
    explicit SweepEverything(const LiveWorld& live) : m_live(live) {}

    void beginFrame(std::span<const ObjectId> /*sheltered*/) override { m_finished.clear(); }
    void update(std::span<const ObjectId> /*changed*/) override {}

    void takeEarliest(std::vector<Hit>& hits) override
    {
        hits.clear();
        const double now = m_live.now();
        for (ObjectId a = 0; a < m_live.program().objectCount(); ++a) {
            for (ObjectId b = a + 1; b < m_live.program().objectCount(); ++b) {
                const auto contact = isCandidate({a, b})
                    ? sweepAsSpecified(m_live.mover(a, now), m_live.mover(b, now), 1 - now)
                    : std::nullopt;
                if (contact && (hits.empty() || contact->time < hits[0].contact.time))
                    hits = {{{a, b}, *contact}};
            }
        }
        for (Hit& hit : hits) {
            hit.contact.time = now + hit.contact.time * (1 - now);
            m_finished.insert(hit.pair);
        }
    }

    void findNear(const Box& /*box*/, ObjectId /*seeker*/, NameId /*objectClass*/,
                  std::vector<ObjectId>& found) override
    {
        found.resize(m_live.program().objects.size());
        std::iota(found.begin(), found.end(), 0);
    }

private:
    bool isCandidate(Pair pair) const
    {
        const Body& a = m_live.body(pair.a);
        const Body& b = m_live.body(pair.b);
        return a.isInPlay() && b.isInPlay() && (a.isMoving() || b.isMoving()) && !m_finished.contains(pair)
            && canMeet(m_live.program(), pair.a, pair.b);
    }

    const LiveWorld& m_live;
    std::set<Pair> m_finished;
};

/// No number is whole, since the two loops round differently and must not be left to settle a tie.
Game anyPixelGame(int things, double room)
{
    Game game{.window = {100, 100}};
    const auto anyStroke = [] {
        const auto anyPoint = [] { return Vec2{1.0 * anyOf(0, 24), 1.0 * anyOf(0, 24)}; };
        return stroke(anyPoint(), anyPoint(), anyOf(1, 3));
    };
    for (int at = 0; at < things; ++at) {
        const auto uneven = [at](double low, double high) { return anyBetween(low, high) + std::sqrt(at + 0.3) / 9; };
        const double speed = anyOf<double>({0, 2, 6, 15, 70});
        const bool lines = oneIn(2);
        game.things.push_back(
            {.name = fmt::format("o{}", at),
             .shape = lines ? anyStroke() + anyStroke()
                 : oneIn(2) ? disc(anyOf(1, 7))
                            : box(anyOf(1, 9), anyOf(1, 9)),
             .at = {uneven(0, room), uneven(0, room) * 1.03},
             .velocity = speed == 0 ? Vec2{} : Vec2{uneven(-speed, speed), uneven(-speed, speed) * 1.07},
             .rules = edgeRule("all", "bounce")
                 + rule(anyWord({"bounce", "bounce", "bounce", "carry", "<move direction='left'>3.3</move>", ""})),
             .pixel = lines || !oneIn(4)});
    }
    return game;
}

void compare(const Game& game, int frames)
{
    RC_LOG() << game.xml();
    const auto program = compiled(game.xml());
    Simulation quick(*program, startingWorld(*program));
    for (int frame = 1; frame <= frames; ++frame) {
        Simulation plain(*program, quick.world(),
                         [](LiveWorld& live, const PairLedger&) { return std::make_unique<SweepEverything>(live); });
        FrameLog expected;
        FrameLog got;
        plain.step({}, &expected);
        quick.step({}, &got);
        RC_ASSERT(std::ranges::equal(got.hits, expected.hits, [](const HitRecord& one, const HitRecord& other) {
            return one.hit.pair == other.hit.pair && one.hit.contact.side == other.hit.contact.side
                && std::abs(one.hit.contact.time - other.hit.contact.time) < 1e-9;
        }));
    }
}

class ResweepTest : public QObject {
    Q_OBJECT

private slots:
    void aHitBetweenOthersLeavesAPixelPairOverlapping()
    {
        Game twins;
        for (const auto& [name, y] : {std::pair("a", 100.0), std::pair("b", 200.0)}) {
            twins.things.push_back({name, box(4, 4), {100, y}, {10, 0}, rule("bounce")});
            twins.things.push_back({.name = name + std::string("Post"),
                                    .shape = stroke({30, 0}, {30, 40}),
                                    .at = {78, y + 1},
                                    .pixel = true});
        }
        // Both touch at once. The second is swept again from there, and an overlap's side is the shallowest.
        Play play(twins);
        const std::vector<HitRecord>& hits = play.frames(1).log().hits;
        QCOMPARE(hits.size(), 2);
        QCOMPARE(hits[1].hit.contact.time, hits[0].hit.contact.time);
        QVERIFY(hits[0].hit.contact.side == Side::Left && hits[1].hit.contact.side == Side::Top);
        QCOMPARE(play["a"].velocity.x, -10);
        QCOMPARE(play["b"].velocity.x, 10);
    }

    void pixelGamesFollowTheSpecifiedLoop()
    {
        QVERIFY(rc::check([] { compare(anyPixelGame(anyOf(3, 8), 70), 20); }));
    }

    void aPileOfPixelsFollowsIt()
    {
        QVERIFY(rc::check([] {
            RC_SUCCEED_IF(!oneIn(25)); // the plain loop takes a second over each
            compare(anyPixelGame(40, 6), 1);
        }));
    }

    void noPixelIsSharedBeforeTheFirstChance()
    {
        QVERIFY(rc::check([] {
            const auto program = compiled(anyPixelGame(2, 25).xml());
            const LiveWorld live(*program, startingWorld(*program));
            const Mover a = live.mover(0, 0);
            const Mover b = live.mover(1, 0);
            const double chance = firstPixelChance(a, b, 1).value_or(1);
            for (int step = 0; step < 2000 * chance; ++step)
                RC_ASSERT(!sharePixel(a.after(step / 2000.0), b.after(step / 2000.0)));
        }));
    }
};

CAROM_SUITE(ResweepTest)

} // namespace

#include "tst_resweep.moc"
