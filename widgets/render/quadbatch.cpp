#include "widgets/render/quadbatch.h"

#include "document/textfile.h"

namespace carom {
namespace {

enum Attribute : std::uint8_t { PositionAttribute, DetailAttribute, ColorAttribute };
constexpr std::size_t indicesPerQuad = 6;

} // namespace

QuadBatch::QuadBatch()
{
    initializeOpenGLFunctions();
    m_vertexBuffer.create();
    m_vertexBuffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
    m_indexBuffer.create();
}

void QuadBatch::begin(Vec2 viewport)
{
    m_viewport = viewport;
    m_vertices.clear();
    m_runs = {{}};
    m_detail = Flat;
}

void QuadBatch::add(const Box& box, const Box& detail, double kind, Rgba color)
{
    // Cut to the view in doubles: far outside it, floats would misplace the part that shows.
    const Box shown = box.shared({{}, m_viewport});
    if (!(shown.min.x < shown.max.x && shown.min.y < shown.max.y))
        return;
    const Vec2 scale{detail.size().x / box.size().x, detail.size().y / box.size().y};
    const auto byte = [color](unsigned shift) { return static_cast<std::uint8_t>(color >> shift); };
    for (const Vec2 at : {shown.min, Vec2{shown.max.x, shown.min.y}, Vec2{shown.min.x, shown.max.y}, shown.max}) {
        m_vertices.push_back({static_cast<float>(at.x),
                              static_cast<float>(at.y),
                              static_cast<float>(detail.min.x + (at.x - box.min.x) * scale.x),
                              static_cast<float>(detail.min.y + (at.y - box.min.y) * scale.y),
                              static_cast<float>(kind),
                              {byte(16), byte(8), byte(0), byte(24)}});
    }
}

void QuadBatch::addRectangle(const Box& box, Rgba color)
{
    // Zoomed out, a thin wall would fall between pixels.
    const Vec2 lack = box.size().x > 0 && box.size().y > 0 ? greater(Vec2{1, 1} - box.size(), {}) / 2 : Vec2{};
    add({box.min - lack, box.max + lack}, {}, 0, color);
}

void QuadBatch::addCircle(Vec2 centre, double radius, Rgba color)
{
    if (!(radius > 0))
        return;
    m_detail = std::max(m_detail, Round);
    const Box around = Box{}.grown(radius + 0.5);
    add(around.moved(centre), around, radius, color);
}

void QuadBatch::addPicture(const Box& box, const Atlas::Spot& spot, Rgba tint, bool sharp)
{
    m_detail = Textured;
    if (m_runs.back().texture != 0 && m_runs.back().texture != spot.texture)
        m_runs.push_back({0, m_vertices.size() / 4});
    m_runs.back().texture = spot.texture;
    const QRectF area = spot.area;
    add(box, {{area.left(), area.top()}, {area.right(), area.bottom()}}, sharp ? -2 : -1, tint);
}

QOpenGLShaderProgram& QuadBatch::shader()
{
    QOpenGLShaderProgram& program = m_shaders[m_detail];
    if (!program.isLinked()) {
        program.addShaderFromSourceCode(QOpenGLShader::Vertex, readFile(":/shaders/sprite.vert"));
        program.addShaderFromSourceCode(QOpenGLShader::Fragment,
                                        "#define DETAIL " + QByteArray::number(m_detail) + '\n'
                                            + readFile(":/shaders/sprite.frag"));
        program.bindAttributeLocation("position", PositionAttribute);
        program.bindAttributeLocation("detail", DetailAttribute);
        program.bindAttributeLocation("color", ColorAttribute);
        program.link();
    }
    return program;
}

int QuadBatch::draw()
{
    const std::size_t quads = m_vertices.size() / 4;
    if (quads == 0)
        return 0;
    m_indexBuffer.bind();
    if (quads > m_indexedQuads) {
        m_indexedQuads = 2 * quads;
        std::vector<GLuint> indices;
        for (GLuint first = 0; first < 4 * m_indexedQuads; first += 4)
            indices.insert(indices.end(), {first, first + 1, first + 2, first + 2, first + 1, first + 3});
        m_indexBuffer.allocate(indices.data(), static_cast<int>(std::span(indices).size_bytes()));
    }
    m_vertexBuffer.bind();
    m_vertexBuffer.allocate(m_vertices.data(), static_cast<int>(std::span(m_vertices).size_bytes()));

    QOpenGLShaderProgram& program = shader();
    program.bind();
    program.setUniformValue("viewport", static_cast<float>(m_viewport.x), static_cast<float>(m_viewport.y));
    program.setUniformValue("texel", 1.0F / Atlas::pageSide);
    program.setAttributeBuffer(PositionAttribute, GL_FLOAT, offsetof(Vertex, x), 2, sizeof(Vertex));
    program.setAttributeBuffer(DetailAttribute, GL_FLOAT, offsetof(Vertex, u), 3, sizeof(Vertex));
    program.setAttributeBuffer(ColorAttribute, GL_UNSIGNED_BYTE, offsetof(Vertex, color), 4, sizeof(Vertex));
    for (const int attribute : {PositionAttribute, DetailAttribute, ColorAttribute})
        program.enableAttributeArray(attribute);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (std::size_t at = 0; at < m_runs.size(); ++at) {
        const std::size_t first = m_runs[at].firstQuad;
        const std::size_t end = at + 1 < m_runs.size() ? m_runs[at + 1].firstQuad : quads;
        glBindTexture(GL_TEXTURE_2D, m_runs[at].texture);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes a buffer offset as a pointer
        const auto* offset = reinterpret_cast<const void*>(first * indicesPerQuad * sizeof(GLuint));
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>((end - first) * indicesPerQuad), GL_UNSIGNED_INT, offset);
    }
    m_vertexBuffer.release();
    m_indexBuffer.release();
    return static_cast<int>(m_runs.size());
}

} // namespace carom
