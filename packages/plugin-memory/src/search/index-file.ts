/** The cached index. The number changes with the schema, and with how notes are turned into words. */
export const INDEX_FILE = 'index-1.bin';
