#pragma once

#include "geometry/bitmap.h"
#include "geometry/vec2.h"
#include "widgets/render/atlas.h"

#include <QOpenGLBuffer>
#include <QOpenGLShaderProgram>

namespace carom {

/// Collects rectangles, circles and pictures in device pixels, and draws them in order from one vertex buffer:
/// in one call, and one more for each change of atlas page.
class QuadBatch : protected QOpenGLFunctions {
public:
    QuadBatch();

    void begin(Vec2 viewport);
    void addRectangle(const Box& box, Rgba color);
    void addCircle(Vec2 centre, double radius, Rgba color);
    void addPicture(const Box& box, const Atlas::Spot& spot, Rgba tint, bool sharp);
    /// Returns the number of draw calls.
    int draw();

private:
    /// How much the shader must be able to do. Software renderers pay for every part in every pixel.
    enum Detail : std::uint8_t { Flat, Round, Textured };

    struct Vertex {
        float x, y;
        float u, v, kind;
        std::array<std::uint8_t, 4> color;
    };

    struct Run {
        GLuint texture = 0;
        std::size_t firstQuad = 0;
    };

    void add(const Box& box, const Box& detail, double kind, Rgba color);
    QOpenGLShaderProgram& shader();

    std::array<QOpenGLShaderProgram, 3> m_shaders;
    QOpenGLBuffer m_vertexBuffer{QOpenGLBuffer::VertexBuffer};
    QOpenGLBuffer m_indexBuffer{QOpenGLBuffer::IndexBuffer};
    std::size_t m_indexedQuads = 0;
    std::vector<Vertex> m_vertices;
    std::vector<Run> m_runs;
    Vec2 m_viewport;
    Detail m_detail = Flat;
};

} // namespace carom
