/* Rolls up to an orange ball. Send x to end it. */
int _x, _y, _z;
int _ymin, _ymax, _umin, _umax, _vmin, _vmax;

main() {
  int cells, turn;
  _ymin = 80; _ymax = 200;
  _umin = 30; _umax = 90;
  _vmin = 165; _vmax = 220;
  colorset(0);
  while (input() != 'x') {
    imgcap();
    cells = blob(0);
    turn = (_x - 40) / 4;
    if (cells < 5) {
      motors(25, -25);
    } else {
      if (_z > 30) {
        motors(0, 0);
      } else {
        motors(32 + turn, 32 - turn);
        print("ball at" _x " width" _z);
      }
    }
  }
  motors(0, 0);
}
