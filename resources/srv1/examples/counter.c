/* Counts in binary on pins E9 to E13. Send x to end it. */
main() {
  int count;
  bitdir(31);
  while (input() != 'x') {
    bitset(count % 32);
    print("pins" bitget());
    count = count + 1;
    delay(500);
  }
  bitdir(0);
}
