// vDetail.z is a circle's radius, 0 for a rectangle, -1 for a smooth picture and -2 for one with sharp pixels.
varying highp vec3 vDetail;
varying lowp vec4 vColor;
uniform sampler2D atlas;
uniform highp float texel;

void main()
{
#if DETAIL == 0
    gl_FragColor = vColor;
#else
    lowp vec4 cover = vec4(vDetail.z > 0.0 ? clamp(vDetail.z + 0.5 - length(vDetail.xy), 0.0, 1.0) : 1.0);
#if DETAIL == 2
    if (vDetail.z < -0.5)
        cover = texture2D(atlas, (vDetail.z < -1.5 ? floor(vDetail.xy) + 0.5 : vDetail.xy) * texel);
#endif
    gl_FragColor = vColor * cover;
#endif
}
