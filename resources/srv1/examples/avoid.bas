COMMENT Drives about, and turns away from what the infrared sees.
COMMENT Send x to end it.
10 INPUT
IF X = 120 THEN GOTO 90
IR 1
IF X > 45 THEN GOTO 20
MOTORS 45, 45
DELAY 100
GOTO 10
20 IR 2
L = X
IR 4
S = 45
IF X > L THEN S = 0 - 45
PRINT "turning, left", L, "right", X
MOTORS S, 0 - S
DELAY 500
GOTO 10
90 MOTORS 0, 0
PRINT "done"
END
