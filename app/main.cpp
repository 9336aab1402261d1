#include "app/cli/commandline.h"

int main(int argc, char** argv)
{
    return carom::cli::run(argc, argv);
}
