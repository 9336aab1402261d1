attribute highp vec2 position; // device pixels
attribute highp vec3 detail;   // x and y in the atlas or the circle; z says which
attribute lowp vec4 color;
uniform highp vec2 viewport;
varying highp vec3 vDetail;
varying lowp vec4 vColor;

void main()
{
    vDetail = detail;
    vColor = vec4(color.rgb * color.a, color.a);
    gl_Position = vec4(2.0 * position.x / viewport.x - 1.0, 1.0 - 2.0 * position.y / viewport.y, 0.0, 1.0);
}
