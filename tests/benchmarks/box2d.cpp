#include "tests/benchmarks/box2d.h"

#include "simulation/program.h"
#include "tests/benchmarks/measure.h"

#include <box2d/box2d.h>

namespace carom::bench {
namespace {

/// Puts the objects in the range of sizes that Box2D is tuned for.
constexpr double pixelsPerMetre = 20;
constexpr int framesPerSecond = 60;

b2Vec2 metres(Vec2 pixels)
{
    return {static_cast<float>(pixels.x / pixelsPerMetre), static_cast<float>(pixels.y / pixelsPerMetre)};
}

void add(b2World& world, const b2BodyDef& body, const b2Shape& shape, Meeting meeting)
{
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.restitution = meeting == Meeting::Bouncing ? 1 : 0;
    fixture.friction = fixture.restitutionThreshold = 0;
    world.CreateBody(&body)->CreateFixture(&fixture);
}

void addObject(b2World& world, const Object& object, Meeting meeting)
{
    const b2Vec2 half = metres(object.sprite->size / 2);
    b2BodyDef body;
    body.position = metres(object.position) + half;
    if (object.sprite->kind == Sprite::Kind::Circle) {
        body.type = b2_dynamicBody;
        body.fixedRotation = true;
        body.linearVelocity = metres(object.velocity * framesPerSecond);
        b2CircleShape circle;
        circle.m_radius = half.x;
        add(world, body, circle, meeting);
    } else {
        b2PolygonShape box;
        box.SetAsBox(half.x, half.y);
        add(world, body, box, meeting);
    }
}

} // namespace

double timeBox2d(const Program& program, int frames, Meeting meeting)
{
    b2World world(metres(program.objects.front().acceleration * framesPerSecond * framesPerSecond));
    const Vec2 size = program.window.size;
    for (const Vec2 corner : {Vec2{}, size}) {
        for (const Vec2 neighbour : {Vec2{size.x, 0}, Vec2{0, size.y}}) {
            b2EdgeShape wall;
            wall.SetTwoSided(metres(corner), metres(neighbour));
            add(world, {}, wall, meeting);
        }
    }
    for (ObjectId id = 0; id < program.objectCount(); ++id)
        addObject(world, program.objects[id], meeting);
    const auto step = [&] {
        if (meeting == Meeting::Bouncing)
            world.Step(1.0F / framesPerSecond, 1, 1);
        else
            world.Step(1.0F / framesPerSecond, 8, 3);
    };
    step();
    return milliseconds([&] {
        for (int frame = 0; frame < frames; ++frame)
            step();
    });
}

} // namespace carom::bench
