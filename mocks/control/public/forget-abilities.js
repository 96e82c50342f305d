// What the console found out about the former scenario says nothing about this one.
localStorage.removeItem('validesk.lacks');
localStorage.removeItem('validesk.works');
