/* printf refers to strerror for %m, which the engine never uses. This one keeps the C library's list of
 * messages out of every page. */
char *strerror(int number);

char *strerror(int number)
{
    (void)number;
    return "";
}
