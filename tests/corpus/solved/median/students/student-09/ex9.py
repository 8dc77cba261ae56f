A = int(input('Type A: '))
B = int(input('Type B: '))
C = int(input('Type C: '))
if A > B:
	if B > C:
		print('the meadian is the 2nd one:', B)
	elif A > C:
		print('the meadian is the 3rd one:', C)
	else:
		print('the meadian is the 1st one:', A)
else:
	if A > C:
		print('the meadian is the 1st one:', A)
	elif B > C:
		print('the meadian is the 3rd one:', C)
	else:
		print('the meadian is the 2nd one:', B)
