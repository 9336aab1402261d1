/// LeakSanitizer cannot tell whose memory it finds once a library, such as Mesa's driver, has been unloaded.
extern "C" int dlclose(void* /*library*/)
{
    return 0;
}
